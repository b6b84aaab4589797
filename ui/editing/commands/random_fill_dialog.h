#pragma once

#include "core/editing/random_fill.h"

#include <QDialog>

class QComboBox;
class QSpinBox;

namespace vivarium {

/// Asks for a random fill's density, seed and symmetry.
class RandomFillDialog : public QDialog {
    Q_OBJECT

public:
    /// `target` says in a sentence what will be filled.
    RandomFillDialog(const Soup& soup, const QString& target, Tiling tiling, QWidget* parent);

    [[nodiscard]] static int newSeed();
    [[nodiscard]] Soup soup() const;

private:
    QSpinBox* m_density;
    QSpinBox* m_seed;
    QComboBox* m_symmetry;
};

} // namespace vivarium
