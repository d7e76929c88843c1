// When a thread ends, MinGW frees its thread_local objects and runs their destructors in the order in which the process
// first had need of each. Unless a destructor comes first, Qt's regular expressions crash in freed memory. Qt uses such
// objects while it loads, so this is linked into Qt itself.
#include <cxxabi.h>

namespace {

[[gnu::constructor(101)]] void destroyThreadLocalsBeforeFreeingThem() {
    abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}

} // namespace
