#pragma once

#include "core/session/recovery/recovery_options.h"
#include "ui/shell/context.h"

#include <QMainWindow>

#include <memory>

namespace vivarium {

/// Only assembles: the services of a Context, and the features that use them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const RecoveryOptions& recovery = {});
    ~MainWindow() override;

    /// Shows the window with each file in a tab, or with none, what the preferences say.
    void start(const QStringList& fileNames);
    /// Comes to the front, and opens each file in a tab as soon as no dialog is open.
    void openFromOutside(const QStringList& fileNames);

    /// For a program that is made to end: unsaved work is in its recovery files when this returns.
    void keepWork();

    [[nodiscard]] Context& context() const;

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    struct Services;
    struct Features;

    std::unique_ptr<Services> m_services;
    std::unique_ptr<Features> m_features;
};

} // namespace vivarium
