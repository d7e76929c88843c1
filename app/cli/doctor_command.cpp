#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/doctor/diagnosis.h"
#include "core/report/json.h"
#include "core/support/tr.h"

namespace pixelscope::cli {
namespace {

ExitCode runDoctor(const Invocation& invocation) {
    invocation.files(0, 0);
    const doctor::Diagnosis diagnosis =
        invocation.has("no-opencl") ? doctor::withoutOpenCl(builtInDevices().openClProblem) : doctor::examineMachine();
    if (invocation.format() == "json") {
        print(toJsonText(toJson(diagnosis)));
    } else {
        print((invocation.format() == "report" ? bugReport(diagnosis) : toText(diagnosis)).toUtf8());
    }
    return diagnosis.usable ? ExitCode::Done : ExitCode::CheckFailed;
}

} // namespace

Command doctorCommand() {
    return {"doctor", {},       Tr::tr("Check OpenCL, and say why a device is missing."), {"table", "json", "report"},
            {},       runDoctor};
}

} // namespace pixelscope::cli
