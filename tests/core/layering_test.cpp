#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <map>
#include <set>

/// Holds the includes to the floor plan in docs/dev/architecture.md.
class LayeringTest : public QObject {
    Q_OBJECT

    struct Include {
        QString file;
        QString header;
    };

    /// From the bottom up. A folder uses only those on earlier floors, or on its own floor without a circle.
    static inline const QList<QStringList> floors{{"core/base", "core/pattern", "core/rules"},
                                                  {"core/render"},
                                                  {"core/engines", "core/continuous"},
                                                  {"core/editing", "core/analysis"},
                                                  {"core/simulation"},
                                                  {"core/formats"},
                                                  {"core/session"},
                                                  {"core/script", "core/search"},
                                                  {"ui/graphics"},
                                                  {"app/cli", "app/script", "app/lua", "app/mpi"},
                                                  {"ui/canvas", "ui/shell"},
                                                  {"ui/editing", "ui/fields", "ui/learning", "ui/library", "ui/panels",
                                                   "ui/files", "ui/run", "ui/scripts", "ui/settings"},
                                                  {"ui/window"},
                                                  {"app/editor", "app/instance"}};

    /// -1 for a path outside the plan.
    static qsizetype floorOf(const QString& path)
    {
        const auto found = std::ranges::find_if(
            floors, [&](const QStringList& floor) { return floor.contains(path.section('/', 0, 1)); });
        return found == floors.end() ? -1 : found - floors.begin();
    }

    static bool isOurs(const QString& header)
    {
        return header.contains(QRegularExpression("^(app|core|ui|tests|[.][.])/"));
    }

    static bool reaches(const std::map<QString, std::set<QString>>& uses, const QString& from, const QString& to,
                        std::set<QString>& seen)
    {
        const auto found = uses.find(from);
        return found != uses.end() && std::ranges::any_of(found->second, [&](const QString& next) {
                   return next == to || (seen.insert(next).second && reaches(uses, next, to, seen));
               });
    }

    QList<Include> m_includes;

private slots:
    void initTestCase()
    {
        const QDir root(VIVARIUM_SOURCE_DIR);
        const QRegularExpression include("# *include *[\"<]([^\">]+)");
        for (const char* top : {"app", "core", "ui"}) {
            for (QDirIterator it(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 it.hasNext();) {
                QFile file(it.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                for (const QRegularExpressionMatch& match : include.globalMatch(QString::fromUtf8(file.readAll())))
                    m_includes.append({root.relativeFilePath(file.fileName()), match.captured(1)});
            }
        }
        QCOMPARE_GT(m_includes.size(), 1000);
    }

    void nothingUsesAHigherFloor()
    {
        for (const auto& [file, header] : m_includes) {
            QVERIFY2(floorOf(file) >= 0, qPrintable(file + " is not in the floor plan"));
            QVERIFY2(!isOurs(header) || (floorOf(header) >= 0 && floorOf(header) <= floorOf(file)),
                     qPrintable(file + ": " + header));
        }
    }

    /// Below core/formats, the build cannot tell: those folders share a library with it.
    void theLowerFloorsHaveNoQtAndNoDisk()
    {
        const QRegularExpression forbidden("^(Q|q[a-z]+[.]h|filesystem|fstream|cstdio)");
        for (const auto& [file, header] : m_includes)
            QVERIFY2(floorOf(file) >= floorOf("core/formats") || !header.contains(forbidden),
                     qPrintable(file + ": " + header));
    }

    /// Among the folders of the plan, and in ui among their subfolders too.
    void noFoldersUseEachOtherInACircle()
    {
        std::map<QString, std::set<QString>> uses;
        for (const auto& [file, header] : m_includes) {
            if (!isOurs(header))
                continue;
            const bool isWithinFolder = file.section('/', 0, 1) == header.section('/', 0, 1);
            const int last = isWithinFolder && file.startsWith("ui/") ? -2 : 1;
            const QString mark = last < 0 ? "/." : "";
            if (file.section('/', 0, last) != header.section('/', 0, last))
                uses[file.section('/', 0, last) + mark].insert(header.section('/', 0, last) + mark);
        }
        for (const auto& [folder, used] : uses) {
            std::set<QString> seen;
            QVERIFY2(!reaches(uses, folder, folder, seen), qPrintable(folder));
        }
    }
};

VIVARIUM_TEST(LayeringTest)
#include "layering_test.moc"
