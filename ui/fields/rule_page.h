#pragma once

#include "core/session/fields/field_document.h"

#include <QPointer>
#include <QScrollArea>

class QComboBox;
class QFormLayout;

namespace vivarium {

class CurvePlot;

/// The parameters of the rule, with plots of its kernels and its growth. They act at once, running or not.
class RulePage : public QScrollArea {
    Q_OBJECT

public:
    RulePage();

    void setDocument(FieldDocument* document);
    void refresh();

private:
    /// Finds a parameter in a rule. Null where that rule has none, as after an undo that was still on its way.
    using Locator = std::function<double*(FieldRule&)>;
    struct Parameter;

    void build(const FieldRule& rule);
    void buildLenia(const LeniaRule& rule);
    void buildKernel(const LeniaRule& rule);
    void buildSmoothLife();
    void addNumber(const Parameter& parameter, const Locator& locate);
    void addChoice(const QString& label, const QStringList& items, const std::function<int(const FieldRule&)>& read,
                   const std::function<void(FieldRule&, int)>& write);
    [[nodiscard]] QWidget* makeCounter(const QString& more, const QString& fewer, int count, int most,
                                       const std::function<void(LeniaRule&, int)>& add);
    void change(const QString& label, const std::function<void(FieldRule&)>& edit);
    void plot(const LeniaRule& rule);
    void plot(const SmoothLifeRule& rule);

    QPointer<FieldDocument> m_document;
    QFormLayout* m_form = nullptr;
    CurvePlot* m_kernelPlot = nullptr;
    CurvePlot* m_growthPlot = nullptr;
    std::vector<std::function<void(FieldRule&)>> m_readers;
    std::vector<std::size_t> m_shape; ///< What decides which controls there are.
    std::size_t m_kernel = 0;
    bool m_scalesCells = true;
};

} // namespace vivarium
