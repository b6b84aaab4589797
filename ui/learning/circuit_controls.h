#pragma once

#include "core/formats/builtin/circuit.h"
#include "ui/learning/world_watch.h"

#include <QCoreApplication>
#include <functional>

namespace vivarium {

/// Puts a switch on the canvas beside each input that the pattern declares, and a reading beside each output.
class CircuitControls : public QObject {
    Q_DECLARE_TR_FUNCTIONS(CircuitControls)

public:
    explicit CircuitControls(Context& context);

private:
    struct Terminal {
        QWidget* widget = nullptr;
        QString name;
        Rect area;
        std::function<bool(const World&)> read;
    };

    void followComments();
    void addInput(const Circuit::Input& input);
    void addOutput(const Circuit::Output& output);
    void read(const World& world);
    void arrange();

    Context& m_context;
    WorldWatch m_watch;
    std::vector<std::string> m_comments;
    std::vector<Terminal> m_terminals;
};

} // namespace vivarium
