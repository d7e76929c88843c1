#pragma once

#include <csetjmp>
#include <exception>

namespace pixelscope::io {

/// Carries exceptions across libpng and libjpeg, which a failing callback may leave only by longjmp.
class CodecGuard {
public:
    /// Runs `calls` and throws what a callback threw. No object with a destructor may live in `calls` meanwhile.
    template <class Calls>
    void run(const Calls& calls) {
        if (setjmp(exit_) != 0) {
            std::rethrow_exception(failure_);
        }
        calls();
    }

    /// Runs the `body` of a callback. If that throws, so does run().
    template <class Body>
    void callback(const Body& body) {
        try {
            body();
            return;
        } catch (...) {
            failure_ = std::current_exception();
        }
        std::longjmp(exit_, 1);
    }

private:
    std::jmp_buf exit_{};
    std::exception_ptr failure_;
};

} // namespace pixelscope::io
