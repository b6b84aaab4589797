#pragma once

#include "core/base/big_int.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace vivarium {

/// Asks for a generation, as in `1e9` or `2^64`, or for a distance from the current one, as in `+100` or `-4`.
class GoToDialog : public QDialog {
    Q_OBJECT

public:
    /// `earliest` is as far back as this run reaches.
    GoToDialog(BigInt current, BigInt earliest, QWidget* parent);

signals:
    void generationChosen(const vivarium::BigInt& generation);

private:
    [[nodiscard]] std::optional<BigInt> typedGeneration() const;
    void explain();

    BigInt m_current;
    BigInt m_earliest;
    QLineEdit* m_field;
    QLabel* m_explanation;
    QPushButton* m_go = nullptr;
};

} // namespace vivarium
