#include "ui/run/time_commands.h"

#include "core/analysis/census.h"
#include "core/analysis/first_change.h"
#include "core/session/wording.h"
#include "core/session/workspace.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/notices.h"
#include "ui/shell/prompt.h"
#include "ui/shell/tasks.h"

#include <QGuiApplication>
#include <QMenu>
#include <QPointer>

namespace vivarium {

namespace {

/// With a sign in front, it counts from `now`.
std::expected<BigInt, QString> typedGeneration(const QString& text, const BigInt& now)
{
    const int sign = text.startsWith(u'+') ? 1 : text.startsWith(u'-') ? -1 : 0;
    const std::optional<BigInt> count = parseCount(withoutLocalFormat(text.mid(sign == 0 ? 0 : 1)));
    if (!count)
        return std::unexpected(TimeCommands::tr("That is not a whole number up to 2^%1.").arg(maxCountBits));
    return sign == 0 ? *count : BigInt(now + (sign * *count));
}

Result<std::int64_t> generationsUntilSettled(const DocumentState& state, const Job& job)
{
    const Result<Census> census = takeCensus(state.world, {}, job);
    return census ? Result<std::int64_t>(census->lifespan) : std::unexpected(census.error());
}

} // namespace

TimeCommands::TimeCommands(Context& context)
    : m_context(context)
{
    CellAccess& cells = context.cells;
    QAction* goTo = cells.add({"run.goTo", tr("&Go to Generation…"), {Qt::CTRL | Qt::Key_G}, "go-to"}, [this] {
        whenAtRest([this](Document& document, const DocumentState& state) {
            askForGeneration(document.history().current().lastEdit.world.generation, state.world.generation);
        });
    });
    cells.borrow(
        "run.goTo",
        [this, &cells] {
            cells.playable().cancel();
            askForGeneration(cells.playable().frame().timelineStart, cells.playable().frame().generation);
        },
        [this, &cells] { return &cells.playable() == &m_context.workspace.current(); });
    QAction* set = cells.add({"run.setGeneration", tr("Set Generation…")}, [this] {
        whenAtRest([this](Document& document, const DocumentState& state) {
            askToSetGeneration(document, state.world.generation);
        });
    });
    QAction* untilSettled = cells.add({"run.untilSettled", tr("Run Until It Settles")}, [this] {
        runUntil(generationsUntilSettled, tr("The pattern has settled at generation %1. Generations run: %2."));
    });
    QAction* untilChange = cells.add({"run.untilChange", tr("Run Until the Selection Changes"), {Qt::Key_W}}, [this] {
        runUntil([](const DocumentState& state,
                    const Job& job) { return generationsUntilChange(state.world, state.selection, job); },
                 tr("The selection has changed at generation %1. Generations run: %2."));
    });
    untilChange->setEnabled(false);
    context.workspace.watch(Change::State, this, [&cells, untilChange] {
        untilChange->setEnabled(!cells.document().state().selection.isEmpty());
    });
    context.bars.add(MenuSection::RunTravel, {goTo, set, untilSettled, untilChange});
    addStepSizes();
}

void TimeCommands::addStepSizes()
{
    QMenu* menu = m_context.bars.addSubmenu(MenuSection::RunSpeed, tr("Step Size"));
    menu->addAction(m_context.cells.add({"run.stepSize", tr("&Set Step Size…"), {Qt::CTRL | Qt::Key_B}},
                                        [this] { askForStepSize(); }));
    menu->addSeparator();
    const auto addScaling = [&](const Command& command, int times, int dividedBy) {
        menu->addAction(m_context.cells.add(command, [this, times, dividedBy] {
            PlayableDocument& document = m_context.cells.playable();
            document.setStepSize(document.stepSize() * times / dividedBy);
        }));
    };
    addScaling({"run.doubleStep", tr("&Double the Step"), {Qt::Key_Asterisk}}, 2, 1);
    addScaling({"run.halveStep", tr("&Halve the Step"), {Qt::Key_Slash}}, 1, 2);
    addScaling({"run.tenfoldStep", tr("&Ten Times the Step")}, 10, 1);
    addScaling({"run.tenthStep", tr("&A Tenth of the Step")}, 1, 10);
    addScaling({"run.unitStep", tr("Steps of &One Generation")}, 0, 1);
    for (QAction* action : menu->actions()) {
        if (!action->isSeparator())
            m_context.cells.forPlayables(action);
    }
}

void TimeCommands::whenAtRest(std::function<void(Document&, const DocumentState&)> use)
{
    Document& document = m_context.cells.document();
    document.stopSteps();
    document.pause();
    document.inspect([this, &document, use = std::move(use)](const DocumentState& state) {
        if (&document == &m_context.cells.document() && QGuiApplication::modalWindow() == nullptr)
            use(document, state);
    });
}

void TimeCommands::askForGeneration(const BigInt& earliest, const BigInt& now)
{
    const auto read = [this, now, earliest](const QString& text) -> Prompt::Reading {
        const auto wanted = typedGeneration(text, now);
        if (!wanted)
            return std::unexpected(wanted.error());
        if (*wanted < earliest)
            return std::unexpected(tr("This run goes back only to generation %1.").arg(formatNumber(earliest)));
        return Prompt::Choice{tr("Generation %1").arg(formatNumber(*wanted)),
                              [this, wanted] { m_context.cells.playable().seek(*wanted); }};
    };
    askForText(m_context,
               {tr("Go to Generation"), tr("&Generation (now %1):").arg(formatNumber(now)),
                tr("Such as 5000, 1e9, 2^64 or 3*11040; +100 or -4 count from now."), tr("Go"), "generation", read});
}

void TimeCommands::askToSetGeneration(Document& document, const BigInt& now)
{
    const auto read = [this, now, alternates = document.rule().alternates()](const QString& text) -> Prompt::Reading {
        const auto wanted = typedGeneration(text, now);
        if (!wanted)
            return std::unexpected(wanted.error());
        if (*wanted < 0)
            return std::unexpected(tr("Generations count from 0."));
        if (alternates && (*wanted - now) % 2 != 0)
            return std::unexpected(
                tr("This rule treats odd and even generations differently, so the number must stay odd or even."));
        return Prompt::Choice{tr("Generation %1").arg(formatNumber(*wanted)),
                              [this, wanted] { m_context.cells.document().edit(edits::setGeneration(*wanted)); }};
    };
    askForText(m_context, {tr("Set Generation"), tr("&Generation (now %1):").arg(formatNumber(now)),
                           tr("Only the number changes. The cells stay as they are."), tr("Set"), nullptr, read});
}

void TimeCommands::askForStepSize()
{
    const auto read = [this](const QString& text) -> Prompt::Reading {
        const BigInt size = parseCount(withoutLocalFormat(text)).value_or(0);
        if (size < 1 || size > powerOfTwo(maxCountBits / 2))
            return std::unexpected(tr("That is not a whole number from 1 to 2^%1.").arg(maxCountBits / 2));
        return Prompt::Choice{tr("Generations a step: %1").arg(formatNumber(size)),
                              [this, size] { m_context.cells.playable().setStepSize(size); }};
    };
    askForText(m_context, {tr("Step Size"),
                           tr("&Generations a step (now %1):").arg(formatNumber(m_context.cells.playable().stepSize())),
                           tr("For stepping and playing. Such as 11040, 2^10 or 1e6."), tr("Set"), "stepSize", read});
}

void TimeCommands::runUntil(const Forecast& forecast, const QString& outcome)
{
    whenAtRest([=, this](Document& document, const DocumentState& state) {
        const auto done = [this, outcome, document = QPointer(&document),
                           start = state.world](const Result<std::int64_t>& wait) {
            if (!wait) {
                if (wait.error().code != ErrorCode::Cancelled)
                    m_context.notices.post(Notices::Level::Warning, toText(wait.error()));
            } else if (document && !document->isRunning() && document->state().world == start) {
                document->advance(toBig(*wait));
                m_context.notices.post(Notices::Level::Info, outcome.arg(formatNumber(start.generation + toBig(*wait)),
                                                                         formatNumber(toBig(*wait))));
            }
        };
        m_context.tasks.run(
            Tasks::Lane::Parallel, tr("Looking ahead"),
            [state, forecast](const Job& job) { return forecast(state, job); }, done);
    });
}

} // namespace vivarium
