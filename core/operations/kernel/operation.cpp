#include "core/operations/kernel/launch.h"
#include "core/support/parallel.h"

#include <cstring>

namespace pixelscope {
namespace {

Figure unwrittenFigure() {
    return {"unwritten", Tr::tr("Unwritten pixels")};
}

Figure unstableFigure() {
    return {"unstable", Tr::tr("Pixels that change between runs")};
}

struct FoundPixels {
    std::int64_t count = 0;
    Point first = {};

    void add(const FoundPixels& later) {
        first = count > 0 ? first : later.first;
        count += later.count;
    }
};

struct RunDifferences {
    FoundPixels unwritten;
    FoundPixels unstable;
};

/// One run has started with no bit set in its output, and the other with all.
RunDifferences compareRuns(const Image& fromZeros, const Image& fromOnes) {
    const Layout& layout = fromZeros.layout();
    const std::size_t size = sampleBytes(layout.type);
    std::vector<RunDifferences> rows(static_cast<std::size_t>(layout.height));
    parallelFor(layout.height, [&](int y, int) {
        const std::byte* first = fromZeros.row<std::byte>(y);
        const std::byte* second = fromOnes.row<std::byte>(y);
        if (std::memcmp(first, second, layout.rowBytes()) == 0) {
            return;
        }
        for (int x = 0; x < layout.width; ++x) {
            bool unwritten = false;
            bool unstable = false;
            for (int channel = 0; channel < layout.channels; ++channel, first += size, second += size) {
                const bool untouched = std::equal(first, first + size, second, [](std::byte a, std::byte b) {
                    return a == std::byte{0} && b == std::byte{0xFF};
                });
                unwritten |= untouched;
                unstable |= !untouched && !std::equal(first, first + size, second);
            }
            rows.data()[y].unwritten.add({unwritten ? 1 : 0, {x, y}});
            rows.data()[y].unstable.add({unstable ? 1 : 0, {x, y}});
        }
    });
    RunDifferences all;
    for (const RunDifferences& row : rows) {
        all.unwritten.add(row.unwritten);
        all.unstable.add(row.unstable);
    }
    return all;
}

/// A `filter` can store more than the white of a 12-bit image, which no Image may hold. Returns how often it has.
std::int64_t clipToMaxValue(Canvas& canvas) {
    const Layout& layout = canvas.layout();
    std::int64_t clipped = 0;
    if (layout.maxValue < fullScale(layout.type)) {
        withSampleType(layout.type, [&]<class T>(T) {
            for (T& sample : std::span(canvas.row<T>(0), layout.bytes() / sizeof(T))) {
                clipped += sample > static_cast<T>(layout.maxValue) ? 1 : 0;
                sample = std::min(sample, static_cast<T>(layout.maxValue));
            }
        });
    }
    return clipped;
}

Plan planKernel(const PerInput<Layout>& inputs, const Arguments& arguments) {
    const std::optional<KernelCode> code = arguments.get<KernelCode>("kernel");
    if (!code) {
        throw InputError(Tr::bilingual("Fill in “%1” first.").arg(Tr::bilingual("Kernel")));
    }
    const UserKernel kernel(*code);
    const auto given = static_cast<std::size_t>(std::ranges::find(inputs, std::optional<Layout>()) - inputs.begin());
    const bool isFilter = kernel.form() == UserKernel::Form::Filter;
    if (given < kernel.leastImages() || (isFilter && given > kernel.mostImages())) {
        throw InputError(kernel.atLine(
            0, Tr::bilingual("Images that the kernel takes: %1. Images given: %2.").arg(kernel.leastImages(), given)));
    }
    const Layout& first = *inputs.front();
    if (isFilter) {
        kernel.requireSamplesOf(first.type);
    }
    for (const std::optional<Layout>& other : std::span(inputs).first(given)) {
        if (isFilter &&
            (other->bounds() != first.bounds() || other->channels != first.channels || other->type != first.type)) {
            throw InputError(
                kernel.atLine(0, Tr::bilingual("“filter” needs images of one size and type, not %1 and %2.")
                                     .arg(layoutText(first), layoutText(*other))));
        }
    }
    Plan plan{first, first, arguments};
    plan.arguments.set("set", kernel.checked(arguments.get<NamedNumbers>("set").value_or(NamedNumbers())));
    return plan;
}

Result computeKernel(Device& device, const Request& request, const Progress& progress) {
    const KernelRun run(request);
    KernelProcess& process = device.kernelProcess();
    // A simulator lets a wild access pass, and says so only in its log.
    const bool mustPass = request.arguments.flag("oclgrind");
    const bool checked = !request.isTimed && (mustPass || (device.info().simulator && hasOclgrind()));
    Messages findings = checked ? checkInOclgrind(request, progress.part(0, 0)) : Messages();
    if (mustPass && !findings.isEmpty()) {
        throw KernelFault(listed(findings, "\n"));
    }
    std::vector<Canvas> outputs = run.outputs(device, process, std::byte{0}, progress.part(0, 0));
    // A `pixel` function cannot skip a pixel, and shares no memory to race for.
    RunDifferences found;
    if (run.kernel().form() == UserKernel::Form::Filter && !request.isTimed) {
        const auto runAgain = [&](std::byte fill) {
            return run.outputs(device, process, fill, progress.part(0.5, 0.5));
        };
        found = compareRuns(outputs.front().image(), runAgain(std::byte{0xFF}).front().image());
        if (found.unstable.count > 0) {
            // It may only have written to its inputs, which stay on the device from run to run.
            process.forgetUploads();
            outputs = runAgain(std::byte{0});
            process.forgetUploads();
            const RunDifferences afresh =
                compareRuns(outputs.front().image(), runAgain(std::byte{0xFF}).front().image());
            process.forgetUploads();
            if (afresh.unstable.count == 0) {
                findings << Tr::bilingual(
                    "A second run gave another result. The kernel writes to its input, or has a race.");
            }
            found = afresh;
        }
    }
    const std::int64_t clipped = run.kernel().form() == UserKernel::Form::Filter ? clipToMaxValue(outputs.front()) : 0;

    const Picture& source = run.images().front();
    Result result{.picture = Picture{.image = outputs.front().image(), .nodata = source.nodata}, .notices = findings};
    if (!request.isTimed) {
        result.figures = plainFigures({{unwrittenFigure(), static_cast<double>(found.unwritten.count)},
                                       {unstableFigure(), static_cast<double>(found.unstable.count)}});
    }
    const auto tell = [&](const FoundPixels& pixels, const Message& sentence) {
        if (pixels.count > 0) {
            result.notices << sentence.arg(pixels.count, source.image.bounds().pixels(), pixels.first.x,
                                           pixels.first.y);
        }
    };
    tell(found.unwritten, Tr::bilingual("The kernel left %1 of %2 pixels unwritten, wholly or in part, the first at "
                                        "%3,%4. Those samples are 0."));
    tell(found.unstable, Tr::bilingual("Two runs of the kernel differ in %1 of %2 pixels, the first at %3,%4. It has a "
                                       "race, or reads memory that nothing has written."));
    if (clipped > 0) {
        result.notices << Tr::bilingual("Samples above the image's white that were clipped: %1.").arg(clipped);
    }
    if (source.alpha) {
        result.picture->alpha = outputs.back().image();
        result.picture->premultiplied = source.premultiplied;
        if (std::ranges::all_of(outputs.back().bytes(), [](std::byte one) { return one == std::byte{0}; })) {
            result.notices << Tr::bilingual(
                "The result is wholly transparent: the fourth value of a pixel is its alpha.");
        }
    }
    if (run.images().size() < request.inputs.size() && request.inputs[run.images().size()]) {
        result.notices << Tr::bilingual("The kernel reads no image after number %1.").arg(run.images().size());
    }
    if (run.kernel().leastImages() < run.kernel().mostImages()) {
        result.notices << Tr::bilingual("The kernel computes the number of an image. Any above %1 reads as 0.")
                              .arg(run.images().size() - 1);
    }
    for (std::size_t index = 1; index < run.images().size(); ++index) {
        if (request.inputs[index]->alpha && !run.images()[index].alpha) {
            result.notices << Tr::bilingual("The alpha of image %1 is not passed to the kernel.").arg(index + 1);
        }
    }
    if (std::ranges::any_of(run.images(), [](const Picture& image) { return image.nodata.has_value(); })) {
        result.notices << Tr::bilingual("The kernel gets missing samples as the numbers that are stored for them.");
    }
    return result;
}

std::vector<Input> kernelInputs() {
    std::vector<Input> inputs{{"file", Tr::tr("File")}};
    while (inputs.size() < mostKernelImages) {
        const QString number = QString::number(inputs.size() + 1);
        inputs.push_back({"image" + number, Tr::tr("Image %1").arg(number), {}, Tr::tr("None")});
    }
    return inputs;
}

/// Code that cannot be read has its error reported by the plan.
std::size_t imagesRead(const Arguments& arguments) {
    std::size_t count = 1;
    if (const std::optional<KernelCode> code = arguments.get<KernelCode>("kernel")) {
        failureOf({}, [&] { count = std::min(UserKernel(*code).mostImages(), mostKernelImages); });
    }
    return count;
}

} // namespace

std::vector<KernelCode> kernelExamples() {
    std::vector<KernelCode> examples;
    for (const QString name : {"edges.cl", "unsharp.cl", "blend.cl", "mirror.cl", "tiled-blur.cl", "noise.cl"}) {
        examples.push_back({name, QString::fromUtf8(kernelFiles().at("kernel/examples/" + name))});
    }
    return examples;
}

Operation kernelOperation() {
    return {
        .name = "kernel",
        .title = Tr::tr("Kernel"),
        .summary = Tr::tr("Run your own OpenCL kernel. It is code, and runs with your rights."),
        .inputs = kernelInputs(),
        .parameters = {{.name = "kernel",
                        .type = Parameter::Code{},
                        .help = Tr::tr("A file of OpenCL C that defines “pixel” or “filter”."),
                        .title = Tr::tr("Kernel"),
                        .role = Parameter::Role::Image,
                        .valueName = "FILE.cl"},
                       {.name = "set",
                        .type = Parameter::CodeValues{},
                        .help =
                            Tr::tr("A value for one of the kernel's @param lines.") + u' ' + Tr::tr("May be repeated."),
                        .role = Parameter::Role::Image,
                        .valueName = "NAME=VALUE"},
                       {.name = "timeout",
                        .type = Parameter::Number{.mayBeZero = false},
                        .help = Tr::tr("Stop a kernel that runs for longer than this."),
                        .title = Tr::tr("Timeout (s)"),
                        .role = Parameter::Role::Limit,
                        .valueName = "SECONDS",
                        .byDefault = 10.0},
                       {.name = "oclgrind",
                        .type = Parameter::Flag{},
                        .help = Tr::tr("Run only if Oclgrind finds no race and no access out of bounds in a crop."),
                        .title = Tr::tr("Check in Oclgrind first")}},
        .figures = {unwrittenFigure(), unstableFigure()},
        .making = {{Tr::tr("Run the &Kernel"), "kernel",
                    [](const PerInput<Message>& names, const Arguments&) {
                        return Tr::bilingual("Kernel on %1").arg(*names[0]);
                    }}},
        .plan = planKernel,
        .compute = computeKernel,
        .example = [](const Image& image) { return Request{PerInput<Picture>(mostKernelImages, Picture{image})}; },
        .inputsUsed = imagesRead,
    };
}

} // namespace pixelscope
