#pragma once

class QMainWindow;
class QSettings;

namespace vivarium {

class ActionRegistry;
class Bars;
class Canvas;
class CellAccess;
class Notices;
class Tasks;
class ToolBox;
class Workspace;

/// What a window lends to each of its features. It outlives them all.
struct Context {
    QMainWindow& window;
    QSettings& settings;
    ActionRegistry& actions;
    Bars& bars;
    Workspace& workspace;
    CellAccess& cells;
    Canvas& canvas;
    ToolBox& tools;
    Notices& notices;
    Tasks& tasks;
};

} // namespace vivarium
