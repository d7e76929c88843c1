#include "tests/io/opening.h"

#include <QScopeGuard>

#include <thread>

#include <pthread.h>
#include <sys/resource.h>

namespace pixelscope::test {

class MemoryLimitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Comes first, before any thread has been started.
    void readsAndWritesWhereNoThreadCanStart() {
        pthread_attr_t original{};
        pthread_attr_t impossible{};
        QCOMPARE(pthread_getattr_default_np(&original), 0);
        pthread_attr_init(&impossible);
        pthread_attr_setstacksize(&impossible, std::size_t{1} << 60);
        const auto restore = qScopeGuard([&] { pthread_setattr_default_np(&original); });
        QCOMPARE(pthread_setattr_default_np(&impossible), 0);
        QVERIFY_THROWS_EXCEPTION(std::system_error, std::jthread([] {}));

        const Image image = largeNoise({1500, 1500, 3});
        for (const char* extension : {"ppm", "png"}) {
            QCOMPARE(opened(savedBytes({image}, extension)).image, image);
        }
    }

    void anImageTooLargeToHoldIsAMessageAndCanStillBeScanned() {
        const Folder folder;
        const QByteArray header = "P6 40000 20000 255\n";
        const Path path = folder.write(header, "huge.ppm");
        std::filesystem::resize_file(path, static_cast<std::uintmax_t>(header.size()) + 2'400'000'000);

        rlimit original{};
        QCOMPARE(getrlimit(RLIMIT_AS, &original), 0);
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_AS, &original); });
        const rlimit cap{rlim_t{2} << 30, original.rlim_max};
        QCOMPARE(setrlimit(RLIMIT_AS, &cap), 0);

        ImageFile file(path);
        const QString message = inputErrorOf([&] { file.read(); });
        VERIFY_MENTIONS(message, "huge.ppm");
        VERIFY_MENTIONS(message, "not enough memory");

        std::int64_t pixels = 0;
        file.scan({0, 19'900, 40'000, 100}, [&](const Image&, const Region& part) { pixels += part.pixels(); });
        QCOMPARE(pixels, 4'000'000);
    }
};

PIXELSCOPE_SUITE(MemoryLimitTest)

} // namespace pixelscope::test

#include "memory_limit_test.moc"
