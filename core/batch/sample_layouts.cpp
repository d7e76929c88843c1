#include "core/batch/sample_layouts.h"

#include "core/io/image_file.h"
#include "core/support/failure.h"

namespace pixelscope {

std::vector<Layout> sampleLayouts(const std::vector<Path>& files) {
    constexpr std::size_t samples = 8;
    std::vector<Layout> layouts;
    for (std::size_t index = 0; index < files.size(); index += ceilDiv(files.size(), samples)) {
        // A pipe can be read only once.
        if (std::error_code ignored; std::filesystem::is_regular_file(files[index], ignored)) {
            failureOf(files[index], [&] { layouts.push_back(ImageFile(files[index]).layout()); });
        }
    }
    return layouts;
}

} // namespace pixelscope
