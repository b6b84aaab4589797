#pragma once

#include "core/rules/parse_rule.h"
#include "core/session/task_runner.h"

#include <QObject>
#include <QString>

namespace vivarium {

/// Parses rules off the UI thread, since a name may mean a large rule file. Only the latest text gets an answer.
class RuleReader : public QObject {
    Q_OBJECT

public:
    explicit RuleReader(QObject* parent = nullptr);

    void setFinder(RuleFinder finder) { m_finder = std::move(finder); }
    /// A text that names no grid gets `grid`.
    void read(const QString& text, const Topology& grid = {});
    /// No answer will come for what was asked so far.
    void forget();

signals:
    void ruleRead(const vivarium::Rule& rule);
    /// `explanation` is plain text.
    void failed(const QString& explanation);

private:
    RuleFinder m_finder;
    TaskRunner m_task{TaskRunner::Order::NewestOnly};
};

} // namespace vivarium
