#pragma once

#include "ui/canvas/tool.h"
#include "ui/graphics/mark_painter.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

class QLineEdit;

namespace vivarium {

/// Places, moves, rewords and deletes labels, arrows and boxes.
class LabelTool : public QObject, public Tool {
    Q_DECLARE_TR_FUNCTIONS(LabelTool)

public:
    explicit LabelTool(Context& context);

    [[nodiscard]] Purpose purpose() const override { return Purpose::Looks; }
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override;
    [[nodiscard]] bool scrollsView() const override { return m_draft.has_value(); }
    [[nodiscard]] bool wantsKey(const QKeyEvent& event) const override;
    void pressKey(const QKeyEvent& event) override;
    void takeUp() override;
    void finish() override;
    void paintOverlay(QPainter& painter) override;
    [[nodiscard]] QString hint() const override;
    [[nodiscard]] QCursor cursor() const override { return m_pointed ? Qt::SizeAllCursor : Qt::CrossCursor; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Typing {
        std::optional<Mark> before;
        Mark label;
    };

    [[nodiscard]] std::optional<Mark> markAt(QPointF position);
    [[nodiscard]] Mark inPresentZoom(Mark mark) const;
    void startTyping(const Typing& typing);
    void endTyping(bool keepsText);
    void placeField();
    /// With nothing `before` it adds a mark, and with nothing `after` it removes one.
    void replace(const QString& label, const std::optional<Mark>& before, const std::optional<Mark>& after);

    Context& m_context;
    QLineEdit* m_field;
    MarkPainter m_marks;
    std::optional<Mark> m_pointed;
    std::optional<Pointer> m_press;
    std::optional<Mark> m_draft; ///< What the drag would leave.
    std::optional<Typing> m_typing;
};

} // namespace vivarium
