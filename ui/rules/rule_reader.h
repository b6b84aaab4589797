#pragma once

#include "core/rules/parse_rule.h"

#include <QFutureWatcher>
#include <QObject>
#include <QString>

#include <optional>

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
    struct Request {
        std::string text;
        Topology grid;
    };

    void startWaitingRequest();
    void answer();

    RuleFinder m_finder;
    QFutureWatcher<Result<Rule>> m_watcher;
    std::optional<Request> m_waiting;
    bool m_isWorking = false;
    bool m_wantsAnswer = false;
};

} // namespace vivarium
