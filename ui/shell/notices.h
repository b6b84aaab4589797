#pragma once

#include <QWidget>

#include <functional>

namespace vivarium {

/// Messages that float over the top of a widget and block nothing. All text is plain text.
class Notices : public QWidget {
    Q_OBJECT

public:
    /// An Info goes by itself, unless it makes an offer. The others stay until they are closed or crowded out.
    enum class Level { Info, Warning, Error };

    /// A button in a notice, which also closes it.
    struct Offer {
        QString text;
        std::function<void()> onTaken;
    };

    explicit Notices(QWidget* parent);

    /// To dismiss the notice later, keep it in a QPointer.
    QWidget* post(Level level, const QString& text, const QList<Offer>& offers = {});
    /// Does nothing for null.
    void dismiss(QWidget* notice);
    void dismissAll();
    /// Oldest first.
    [[nodiscard]] QStringList texts() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();

    QList<QWidget*> m_notices;
};

} // namespace vivarium
