#include "core/driver/server.h"

#include "core/devices/process.h"
#include "core/driver/platforms.h"
#include "core/driver/programs.h"
#include "core/driver/staging.h"
#include "core/image/layout.h"
#include "core/image/pixel_memory.h"
#include "core/support/error.h"

#include <QJsonDocument>

#include <cstring>
#include <map>

namespace pixelscope::opencl {
namespace {

using namespace protocol;

Fault faultOf(const cl::Error& error) {
    switch (error.err()) {
    case CL_MEM_OBJECT_ALLOCATION_FAILURE:
    case CL_OUT_OF_RESOURCES:
    case CL_OUT_OF_HOST_MEMORY:
    case CL_INVALID_BUFFER_SIZE:
        return Fault::Memory;
    case CL_BUILD_PROGRAM_FAILURE:
        return Fault::Build;
    default:
        return Fault::Call;
    }
}

template <class T>
T takeValue(QByteArrayView& bytes) {
    T value;
    std::memcpy(static_cast<void*>(&value), bytes.data(), sizeof value);
    bytes = bytes.sliced(sizeof value);
    return value;
}

/// Carries out commands on one device, through its in-order queue.
class Server {
public:
    explicit Server(MessageSocket& socket) : socket_(socket) {}

    QByteArray answer(QByteArrayView request) {
        reply_ = {};
        answer_.clear();
        while (!request.isEmpty()) {
            const auto command = takeValue<Command>(request);
            const auto size = takeValue<qsizetype>(request);
            bytes_ = request.first(size);
            request = request.sliced(size);
            if (reply_.fault == Fault::None || std::holds_alternative<MapMemory>(command) ||
                std::holds_alternative<UnmapMemory>(command) || std::holds_alternative<Release>(command)) {
                attempt([&] { std::visit([this](const auto& one) { carryOut(one); }, command); });
            }
        }
        attempt([this] { awaitFills(); });
        return QByteArray(reinterpret_cast<const char*>(&reply_), sizeof reply_) + answer_;
    }

private:
    void attempt(const std::function<void()>& work) {
        const auto fail = [this](Fault fault, const QString& evidence) {
            if (reply_.fault == Fault::None) {
                // Smaller bands are no help to a device that does not open.
                reply_.fault = fault == Fault::Memory && !staging_ ? Fault::Call : fault;
                answer_ = evidence.toUtf8();
            }
        };
        try {
            work();
        } catch (const cl::Error& error) {
            fail(faultOf(error), describeError(error));
        } catch (const RouteError& error) {
            fail(error.fault, error.evidence);
        } catch (const std::exception& error) {
            fail(Fault::Call, describe(error).english());
        }
    }

    QJsonObject json() const { return QJsonDocument::fromJson(bytes_.toByteArray()).object(); }
    std::byte* addressOf(const HostPlace& place) const { return memories_.at(place.memory).data() + place.offset; }

    /// A fill that failed would leave a kernel adding to old counts.
    void awaitFills() {
        for (const cl::Event& fill : std::exchange(fills_, {})) {
            await(fill);
        }
    }

    void carryOut(LoadLoader /*command*/) { loaderFunction("clGetPlatformIDs"); }

    void carryOut(ListPlatforms /*command*/) {
        answer_ = QJsonDocument(toJson(listPlatforms(routeFromJson(json())))).toJson();
    }

    void carryOut(OpenDevice command) {
        const auto [device, info] = findDevice(routeFromJson(json()), json()["device"].toString());
        context_ = cl::Context(device);
        queue_ = cl::CommandQueue(context_, device, CL_QUEUE_PROFILING_ENABLE);
        programs_.emplace(context_, device, info, command.reuseKernels);
        staging_.emplace(context_, device, info.simulator);
    }

    void carryOut(BuildKernel command) {
        if (!kernels_.contains(command.kernel)) {
            const QJsonObject wanted = json();
            kernels_.emplace(command.kernel, programs_->kernel(wanted["name"].toString(), wanted["source"].toString(),
                                                               wanted["options"].toString()));
        }
        reply_.maxGroupSize = programs_->maxGroupSize(kernels_.at(command.kernel));
    }

    void carryOut(MapMemory command) {
        memories_.try_emplace(command.memory, socket_.takeHandle(), command.bytes, command.writable);
    }

    void carryOut(UnmapMemory command) { memories_.erase(command.memory); }

    void carryOut(Allocate command) {
        buffers_.erase(command.buffer);
        buffers_.emplace(command.buffer, cl::Buffer(context_, CL_MEM_READ_WRITE, command.bytes));
    }

    void carryOut(Wrap command) {
        const cl_mem_flags access = command.writable ? CL_MEM_READ_WRITE : CL_MEM_READ_ONLY;
        buffers_.emplace(command.buffer,
                         cl::Buffer(context_, access | CL_MEM_USE_HOST_PTR, command.bytes, addressOf(command.host)));
    }

    void carryOut(UpdateHost command) {
        const cl::Buffer& buffer = buffers_.at(command.wrapped);
        cl::Event done;
        void* mapped = queue_.enqueueMapBuffer(buffer, CL_FALSE, CL_MAP_READ, 0, command.bytes, nullptr, &done);
        await(done);
        queue_.enqueueUnmapMemObject(buffer, mapped, nullptr, &done);
        await(done);
    }

    void carryOut(Release command) { buffers_.erase(command.buffer); }

    void carryOut(Fill command) {
        cl::Event done;
        queue_.enqueueFillBuffer(buffers_.at(command.buffer), command.word, 0, command.bytes, nullptr, &done);
        fills_.push_back(done);
    }

    void carryOut(Write command) {
        cl::Event done;
        queue_.enqueueWriteBuffer(buffers_.at(command.buffer), CL_FALSE, 0, static_cast<std::size_t>(bytes_.size()),
                                  bytes_.data(), nullptr, &done);
        await(done);
    }

    void carryOut(Read command) {
        const Stopwatch stopwatch;
        cl::Event done;
        queue_.enqueueReadBuffer(buffers_.at(command.buffer), CL_TRUE, 0, command.bytes, addressOf(command.host),
                                 nullptr, &done);
        await(done);
        reply_.times.download += stopwatch.elapsed();
    }

    void carryOut(const Upload& command) {
        const Stopwatch stopwatch;
        staging_->upload(addressOf(command.rows.host), buffers_.at(command.rows.buffer), command.rows);
        reply_.times.upload += stopwatch.elapsed();
    }

    void carryOut(const Download& command) {
        const Stopwatch stopwatch;
        staging_->download(addressOf(command.rows.host), buffers_.at(command.rows.buffer), command.rows);
        reply_.times.download += stopwatch.elapsed();
    }

    void carryOut(SetBuffer command) { kernels_.at(command.kernel).setArg(command.index, buffers_.at(command.buffer)); }

    void carryOut(SetValue command) {
        kernels_.at(command.kernel).setArg(command.index, static_cast<std::size_t>(bytes_.size()), bytes_.data());
    }

    void carryOut(Launch command) {
        cl::Event done;
        queue_.enqueueNDRangeKernel(kernels_.at(command.kernel), cl::NullRange, command.groups * command.groupSize,
                                    command.groupSize, nullptr, &done);
        reply_.times.kernel += timeOf(done);
    }

    void carryOut(BuildUserKernel command) {
        const QJsonObject wanted = json();
        const cl::Kernel kernel =
            programs_->uncached(wanted["name"].toString(), wanted["source"].toString(), "-cl-std=CL1.2");
        kernels_.insert_or_assign(command.kernel, kernel);
        reply_.maxGroupSize = programs_->maxGroupSize(kernel);
    }

    void carryOut(Slice command) {
        const cl_buffer_region part{command.offset, command.bytes};
        buffers_.emplace(command.buffer,
                         buffers_.at(command.whole).createSubBuffer(0, CL_BUFFER_CREATE_TYPE_REGION, &part));
    }

    void carryOut(LaunchPixels command) {
        const cl::Kernel& kernel = kernels_.at(command.kernel);
        const auto required = programs_->requiredGroupSize(kernel);
        const std::size_t across = std::max<std::size_t>(1, required[0] > 0 ? required[0] : command.group[0]);
        const std::size_t down = std::max<std::size_t>(1, required[0] > 0 ? required[1] : command.group[1]);
        cl::Event done;
        queue_.enqueueNDRangeKernel(
            kernel, cl::NullRange, {ceilDiv(command.width, across) * across, ceilDiv(command.height, down) * down},
            required[0] + command.group[0] > 0 ? cl::NDRange(across, down) : cl::NullRange, nullptr, &done);
        reply_.times.kernel += timeOf(done);
    }

    MessageSocket& socket_;
    std::map<MemoryId, PixelMemory> memories_;
    cl::Context context_;
    cl::CommandQueue queue_;
    std::optional<Programs> programs_;
    std::optional<Staging> staging_;
    std::map<KernelId, cl::Kernel> kernels_;
    std::map<BufferId, cl::Buffer> buffers_;

    // Of the current request.
    QByteArrayView bytes_; ///< that follow the command
    std::vector<cl::Event> fills_;
    Reply reply_;
    QByteArray answer_;
};

} // namespace

void serveParent() {
    const std::unique_ptr<MessageSocket> socket = attachToParent();
    Server server(*socket);
    for (socket->send({}, {});;) {
        std::optional<QByteArray> request = socket->spinFor(Milliseconds(2));
        while (!request) {
            request = socket->receive(std::chrono::hours(1));
        }
        socket->send(server.answer(*request), {});
    }
}

} // namespace pixelscope::opencl
