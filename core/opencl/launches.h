#pragma once

#include "core/opencl/context.h"
#include "core/opencl/opencl.h"

namespace pixelscope::opencl {

struct Launch {
    Kernel& kernel;
    Grid grid;
    std::size_t scratchBytes = 0; ///< of global memory that the kernel needs for itself
};

struct CountingPass {
    Launch launch;
    cl_int channel; ///< the first that it counts; 3 is luma
};

/// The tuning: which kernel does a band's work on this device, with which defines, on what grid.
class Launches {
public:
    Launches(Context& context, KernelShape shape) : context_(context), gpu_(shape == KernelShape::Gpu) {}

    /// Together they count each channel once.
    std::vector<CountingPass> countLevels(const Image& image, const Region& band, bool luma);
    /// `name` is one of the two kernels in count_floats.cl.
    Launch floatPass(const char* name, const Layout& layout, const Region& band);
    Launch shrink(const Layout& layout, const Region& coarseBand);
    Launch subtract(const Difference& difference, Mode mode, const Region& band);
    Launch tally(const Difference& difference, const Region& band);

private:
    /// What a GPU's work-item takes of a difference, and how many work together.
    struct ColumnShape {
        std::size_t samples;
        std::size_t rows;
        std::size_t groupSize;
    };

    Kernel& build(const char* name, const QStringList& files, const Layout& layout, const QStringList& defines);
    /// `tables` is how many channels the launch counts.
    Launch countOnCpu(const Layout& layout, const Region& band, std::size_t tables);
    Launch countOnGpu(const Layout& layout, const Region& band, std::size_t tables, bool manyLevels);
    Launch differenceLaunch(const char* name, const Difference& difference, const QString& variant, const Region& band,
                            const ColumnShape& shape);
    std::size_t computeUnits() const;
    /// A few lone work-items, each with a run of rows.
    Grid cpuGrid(const Region& band) const;

    Context& context_;
    bool gpu_;
};

} // namespace pixelscope::opencl
