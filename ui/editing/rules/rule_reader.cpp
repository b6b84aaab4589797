#include "ui/editing/rules/rule_reader.h"

#include "core/formats/rule_folders.h"
#include "core/session/wording.h"

namespace vivarium {

RuleReader::RuleReader(QObject* parent)
    : QObject(parent)
    , m_finder(ruleFinder(defaultRuleFolders()))
{
}

void RuleReader::read(const QString& text, const Topology& grid)
{
    const auto parse = [spelling = text.simplified().toStdString(), grid, finder = m_finder](const Job&) {
        const Result<Rule> rule = parseRule(spelling, finder);
        return !rule || spelling.contains(':') ? rule : ruleOnGrid(*rule, grid);
    };
    m_task.run(parse, [this](const Result<Rule>& rule) {
        if (rule)
            emit ruleRead(*rule);
        else
            emit failed(toText(rule.error()));
    });
}

void RuleReader::forget()
{
    m_task.cancel();
}

} // namespace vivarium
