#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/report/json.h"
#include "core/report/table.h"
#include "core/support/tr.h"

#include <QJsonArray>

namespace pixelscope::cli {
namespace {

ExitCode runDevices(const Invocation& invocation) {
    invocation.files(0, 0);
    const DeviceList& list = invocation.devices();
    if (!list.openClProblem.isEmpty()) {
        printNotice(defaultDevice(list).notice);
    }
    QJsonArray json;
    Table table{{"ID", Tr::tr("Type"), Tr::tr("Device"), Tr::tr("Platform"), Tr::tr("Remarks")}};
    for (const DeviceInfo& device : list.devices) {
        json << toJson(device);
        table.push_back({device.id, nameOf(device.type), device.label(), device.platform, device.problem.translated()});
    }
    print(invocation.format() == "json" ? toJsonText({{"devices", json}}) : alignedText(table).toUtf8());
    return ExitCode::Done;
}

} // namespace

Command devicesCommand() {
    return {"devices", {}, Tr::tr("List the devices that can do the work."), {"table", "json"}, {}, runDevices};
}

} // namespace pixelscope::cli
