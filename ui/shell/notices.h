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

    void post(Level level, const QString& text, const QList<Offer>& offers = {});
    void dismissAll();
    /// Oldest first.
    [[nodiscard]] QStringList texts() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void dismiss(QWidget* notice);
    void arrange();

    QList<QWidget*> m_notices;
};

} // namespace vivarium
