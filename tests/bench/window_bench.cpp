// Times the real window. `./dev bench window` calls it with NAME=FILE for each workload.

#include "core/base/stopwatch.h"
#include "tests/bench/figures.h"
#include "ui/canvas/canvas.h"
#include "ui/graphics/shader/gl_support.h"
#include "ui/scripts/script_runner.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QEventLoop>
#include <QFileInfo>
#include <QOpenGLWidget>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>
#include <QTimer>

#include <algorithm>
#include <ctime>

using namespace vivarium;
using namespace vivarium::bench;
using namespace Qt::StringLiterals;

namespace {

constexpr auto firstFrameFlag = "--first-frame"_L1;

/// A window of 1280x800 whose event loop is watched for stalls.
class TimedWindow {
public:
    explicit TimedWindow(const QStringList& fileNames)
    {
        m_window.resize(1280, 800);
        m_window.start(fileNames);
    }

    void open(const QString& fileName) { m_window.start({fileName}); }

    [[nodiscard]] Context& context() const { return m_window.context(); }
    [[nodiscard]] Document& document() const { return context().cells.document(); }
    [[nodiscard]] QOpenGLWidget* glView() const { return m_window.findChild<QOpenGLWidget*>(); }
    [[nodiscard]] bool showsCells() const { return document().frame().population > 0 && isViewCurrent(); }
    [[nodiscard]] bool isViewCurrent() const
    {
        return context().canvas.documentView().raster().viewport == context().canvas.camera().viewport();
    }

    /// The longest that an input would have waited for the event loop since the last call, in milliseconds.
    double takeLongestStall() { return 1000 * std::exchange(m_longestStall, 0); }

    /// Returns the milliseconds that it took, giving up after a minute.
    double runUntil(const std::function<bool()>& isDone)
    {
        const Stopwatch watch;
        Stopwatch sinceTick;
        QEventLoop loop;
        QTimer tick;
        tick.setTimerType(Qt::PreciseTimer);
        QObject::connect(&tick, &QTimer::timeout, &loop, [&] {
            m_longestStall = std::max(m_longestStall, std::exchange(sinceTick, {}).seconds());
            if (isDone() || watch.seconds() > 60)
                loop.quit();
        });
        tick.start(2);
        loop.exec();
        return 1000 * watch.seconds();
    }

    void runFor(double seconds)
    {
        runUntil([seconds, watch = Stopwatch()] { return watch.seconds() >= seconds; });
    }

private:
    MainWindow m_window;
    double m_longestStall = 0;
};

void idleFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

int showFirstFrame()
{
    TimedWindow window({});
    window.runUntil([&] { return window.showsCells(); });
    window.context().window.repaint();
    std::puts("shown");
    std::fflush(stdout);
    return 0;
}

void timeStartUp(Figures& figures)
{
    std::vector<double> times;
    for (int i = 0; i < 5; ++i) {
        const Stopwatch watch;
        QProcess child;
        child.start(QApplication::applicationFilePath(), {firstFrameFlag});
        child.waitForReadyRead();
        times.push_back(1000 * watch.seconds());
        child.waitForFinished();
    }
    std::ranges::sort(times);
    figures.atMost(u"start-up to first frame, median of 5"_s, times[2], 1000, "ms");
}

void timeSteadyRun(Figures& figures, const QString& fileName)
{
    TimedWindow window({fileName});
    window.runUntil([&] { return window.showsCells(); });
    window.document().setSpeed({.generationsPerSecond = 60});
    window.document().play();
    window.runFor(2);

    int frames = 0;
    QObject scope;
    if (window.glView() != nullptr)
        QObject::connect(window.glView(), &QOpenGLWidget::frameSwapped, &scope, [&] { ++frames; });
    const BigInt start = window.document().frame().generation;
    const Stopwatch watch;
    idleFor(10'000);
    const Frame& frame = window.document().frame();
    const QString name = u"1080p soup with ages, set to 60 (%1, %2 frames a second)"_s.arg(
        QString::fromUtf8(engineId(frame.engine)), QString::number(frames / watch.seconds(), 'f', 0));
    // The count is read from frames, which lag by a generation or two.
    figures.atLeast(name, BigInt(frame.generation - start).get_d() / watch.seconds(), 59.5, "gen/s");

    window.document().pause();
    idleFor(2000);
    const std::clock_t before = std::clock();
    idleFor(3000);
    figures.atMost(u"processor time in 3 s, paused"_s,
                   1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC, 10, "ms");
}

void timeWorkbench(Figures& figures, const QString& fileName)
{
    TimedWindow window({fileName});
    window.runUntil([&] { return window.showsCells(); });
    if (window.glView() == nullptr)
        return;
    const QOpenGLWidget* view = window.glView();
    Context& context = window.context();
    const Rect area = toRect(window.document().state().world.pattern.bounds().value_or(BigRect{})).value_or(Rect());
    window.document().edit(edits::annotate({}, [area](Annotations& all) {
        for (int label = 0; label < 1000; ++label) {
            const Point cell = area.topLeft() + Point{area.width * (label % 25) / 25, area.height * (label / 25) / 40};
            all.marks.push_back({Mark::Kind::Label, {Spot::middleOf(cell)}, "Part " + std::to_string(label)});
        }
    }));
    for (const QString& id : {u"view.library"_s, u"view.minimap"_s, u"view.split"_s})
        context.actions.action(id)->trigger();
    window.document().setSpeed({.generationsPerSecond = 60});
    window.document().play();
    window.runFor(2);

    for (const bool pans : {false, true}) {
        int frames = 0;
        QObject scope;
        QObject::connect(view, &QOpenGLWidget::frameSwapped, &scope, [&] {
            if (++frames; pans)
                context.canvas.pan({frames % 40 < 20 ? 2.0 : -2.0, 0});
        });
        const Stopwatch watch;
        idleFor(5000);
        figures.atLeast(
            u"1,000 labels, minimap and split view, %1"_s.arg(pans ? u"running and panning"_s : u"running"_s),
            frames / watch.seconds(), 59.5, "frames/s");
    }
}

void timeInput(Figures& figures, const QString& name, const QString& fileName)
{
    TimedWindow window({});
    window.runUntil([&] { return window.showsCells(); });
    window.document().pause();
    window.runFor(0.3);
    window.takeLongestStall();

    window.open(fileName);
    window.runUntil([&] { return window.document().fileName() == fileName && window.showsCells(); });
    window.document().setSpeed({.mode = Speed::Mode::Fastest});
    window.document().play();
    double slowestPause = 0;
    for (int i = 0; i < 3; ++i) {
        window.runFor(0.5);
        window.context().canvas.zoomBySteps(2, window.context().canvas.rect().center());
        window.runFor(0.4);
        window.document().pause();
        slowestPause = std::max(slowestPause, window.runUntil([&] { return window.document().isSettled(); }));
        window.document().play();
    }
    figures.atMost(u"%1: longest wait for input (pause done in %2 ms)"_s.arg(name).arg(slowestPause, 0, 'f', 0),
                   window.takeLongestStall(), 100, "ms");
}

/// Beside the seconds that the command line takes for the same generations.
void timeTravel(Figures& figures, const QString& fileName, const BigInt& generations, double seconds)
{
    for (const bool plays : {false, true}) {
        TimedWindow window({fileName});
        window.runUntil([&] { return window.showsCells(); });
        Document& document = window.document();
        document.setSpeed({.mode = Speed::Mode::Fastest});
        plays ? document.play() : document.seek(generations);
        const double taken = window.runUntil([&] { return document.frame().generation >= generations; }) / 1000;
        figures.atLeast(
            u"%1, %2"_s.arg(QFileInfo(fileName).fileName().left(36), plays ? u"Fastest" : u"Go to Generation"),
            100 * seconds / taken, 80, "%");
    }
}

void timeField(Figures& figures, const QString& fileName)
{
    TimedWindow window({fileName});
    window.runUntil([&] { return !window.context().cells.isAvailable(); });
    PlayableDocument& document = window.context().cells.playable();
    document.setSpeed({.generationsPerSecond = 60});
    document.play();
    window.runFor(1);
    int frames = 0;
    QObject scope;
    QObject::connect(&document, &PlayableDocument::frameChanged, &scope, [&frames] { ++frames; });
    const BigInt start = document.frame().generation;
    const Stopwatch watch;
    idleFor(10'000);
    figures.atLeast(u"Lenia of 512, set to 60 (%1 frames a second)"_s.arg(frames / watch.seconds(), 0, 'f', 0),
                    BigInt(document.frame().generation - start).get_d() / watch.seconds(), 59.5, "steps/s");
}

/// The script times itself.
int runScript(const QString& fileName)
{
    TimedWindow window({});
    window.context().workspace.addPlaceholder({});
    auto* runner = window.context().window.findChild<ScriptRunner*>();
    QObject::connect(runner, &ScriptRunner::ended, qApp, [] { QCoreApplication::exit(0); });
    window.runUntil([&window] { return window.isViewCurrent(); });
    runner->runFile(fileName);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
        qputenv(variable, home.path().toLocal8Bit());
    prepareGl();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(u"vivarium-bench"_s);
    QApplication::setQuitOnLastWindowClosed(false);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());

    const QStringList arguments = QApplication::arguments().mid(1);
    if (arguments.contains(firstFrameFlag))
        return showFirstFrame();
    if (arguments.value(0) == "--script"_L1)
        return runScript(arguments.value(1));

    Figures figures;
    if (arguments.value(0) == "--travel"_L1) {
        timeTravel(figures, arguments.value(1), toBig(arguments.value(2).toLongLong()), arguments.value(3).toDouble());
        return figures.allHold() ? 0 : 1;
    }
    if (arguments.value(0) == "--field"_L1) {
        timeField(figures, arguments.value(1));
        return figures.allHold() ? 0 : 1;
    }
    if (arguments.value(0) == "--workbench"_L1) {
        timeWorkbench(figures, arguments.value(1));
        return figures.allHold() ? 0 : 1;
    }
    timeStartUp(figures);
    for (const QString& argument : arguments) {
        const QString name = argument.section(u'=', 0, 0);
        const QString fileName = argument.section(u'=', 1);
        if (name == "torus-1080p"_L1)
            timeSteadyRun(figures, fileName);
        timeInput(figures, name, fileName);
    }
    return figures.allHold() ? 0 : 1;
}
