#include "tests/cli/workspace.h"

namespace pixelscope::test {

class ScopeCommandTest : public QObject {
    Q_OBJECT

    Workspace here_;

private Q_SLOTS:
    void initTestCase() {
        here_.save("in/a.tif",
                   Picture{.image = imageOf({2, 1, 3}, {255, 0, 0, 10, 20, 30}),
                           .alpha = flatImage({2, 1}, 9),
                           .colourProfile = QByteArray(132, 'p').replace(16, 4, "RGB ").replace(36, 4, "acsp")});
        here_.save("in/b.png", flatImage({3, 2}, 7));
    }

    void json() {
        const QJsonValue parade = here_.run("scope in/a.tif --kind parade --format json").result();
        QCOMPARE(parade["kind"], "parade");
        QCOMPARE(parade["channels"][2]["name"], "blue");
        QCOMPARE(parade["channels"][2]["counts"].toArray().size(), 2);
        QCOMPARE(parade["channels"][2]["counts"][1].toArray().size(), 256);
        QCOMPARE(parade["channels"][2]["counts"][1][30], 1);

        const QJsonValue colours =
            here_.run("scope in/a.tif --kind vectorscope --region 0,0,1,1 --format json").result();
        QCOMPARE(colours["counts"].toArray().size(), 256);
        QCOMPARE(colours["counts"][255][98], 1);
        QCOMPARE(colours["region"]["width"], 1);
    }

    void csvAndTable() {
        QCOMPARE(here_.run("scope in/b.png --columns 2 --format csv --device native").out,
                 "file,channel,column,level,count,device,error,page,c,z,t,channel_name\n"
                 "in/b.png,grey,0,7,4,native,,1,1,1,1,\nin/b.png,grey,1,7,2,native,,1,1,1,1,\n");
        QVERIFY(here_.run("scope in/a.tif --kind vectorscope --format csv").out.contains("\nin/a.tif,255,98,1,"));
        QVERIFY(here_.run("scope in/a.tif --statistics --format csv").out.contains(",red,2,10,255,132.5,0,1,"));
        QVERIFY(here_.run("scope in/a.tif").out.simplified().contains("Max 255 20 30"));
        QCOMPARE(here_.run("scope in/b.png --nodata 7 --format json").result()["nodata"], 6);
    }

    void aPictureTakesNothingFromItsSource() {
        const Reply reply = here_.run("scope in/a.tif --kind vectorscope -o v.tif");
        QCOMPARE(reply.status, 0);
        QVERIFY2(!reply.err.contains("result"), qPrintable(reply.err));
        QVERIFY(!ImageFile(here_.path("in/a.tif")).read().colourProfile.isEmpty());
        const Picture picture = ImageFile(here_.path("v.tif")).read();
        QVERIFY(picture.colourProfile.isEmpty());
        QCOMPARE(layoutText(picture.image.layout()), "800×800 RGB u8");
    }

    void batchesAndRecipes() {
        QCOMPARE(here_.run("scope in/a.tif in/b.png --format json").columns("name"), "red grey");
        QCOMPARE(here_.run("scope in -o out --format json").columns("output"), "out/a.tif out/b.png");

        const QByteArray scope = R"({"operation": "scope", "columns": 1})";
        const QByteArray background = R"({"operation": "background", "method": "top-hat"})";
        here_.write("r.json", R"({"schema": 1, "steps": [)" + background + ',' + scope + "]}");
        QCOMPARE(here_.run("run r.json in/b.png -o r.png --format json").result()["channels"][0]["counts"][0][0], 6);
        QCOMPARE(ImageFile(here_.path("r.png")).layout().width, 1200);
        here_.write("wrong.json", R"({"schema": 1, "steps": [)" + scope + ',' + background + "]}");
        QVERIFY(here_.run("run wrong.json in/b.png -o w.png").err.contains("last step"));
    }
};

PIXELSCOPE_SUITE(ScopeCommandTest)

} // namespace pixelscope::test

#include "scope_test.moc"
