#include "ui/rules/rule_reader.h"

#include "core/formats/rule_folders.h"
#include "ui/text/wording.h"

#include <QtConcurrentRun>

#include <utility>

namespace vivarium {

RuleReader::RuleReader(QObject* parent)
    : QObject(parent)
    , m_finder(ruleFinder(defaultRuleFolders()))
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &RuleReader::answer);
}

void RuleReader::read(const QString& text, const Topology& grid)
{
    m_waiting = Request{text.simplified().toStdString(), grid};
    if (!m_isWorking)
        startWaitingRequest();
}

void RuleReader::forget()
{
    m_waiting.reset();
    m_wantsAnswer = false;
}

void RuleReader::startWaitingRequest()
{
    m_isWorking = true;
    m_wantsAnswer = true;
    m_watcher.setFuture(QtConcurrent::run([request = *std::exchange(m_waiting, {}), finder = m_finder] {
        const Result<Rule> rule = parseRule(request.text, finder);
        return !rule || request.text.contains(':') ? rule : ruleOnGrid(*rule, request.grid);
    }));
}

void RuleReader::answer()
{
    m_isWorking = false;
    if (m_waiting) {
        startWaitingRequest();
    } else if (m_wantsAnswer) {
        if (const Result<Rule> rule = m_watcher.result())
            emit ruleRead(*rule);
        else
            emit failed(toText(rule.error()));
    }
}

} // namespace vivarium
