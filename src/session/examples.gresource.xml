<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/examples">
    <file>Examples-Gallery/Expense.class.st</file>
    <file>Examples-Gallery/ExpenseTracker.class.st</file>
    <file>Examples-Gallery/HabitYear.class.st</file>
    <file>Examples-Gallery/KanbanBoard.class.st</file>
    <file>Examples-Gallery/KanbanTask.class.st</file>
    <file>Examples-Gallery/Metronome.class.st</file>
    <file>Examples-Gallery/PomodoroTimer.class.st</file>
    <file>Examples-Gallery/ProjectTimeline.class.st</file>
    <file>Examples-Gallery/SketchPad.class.st</file>
    <file>Examples-Gallery/SnakeGame.class.st</file>
    <file>Examples-Gallery/WalkingRoute.class.st</file>
    <file>Examples-Gallery/WeekPlanner.class.st</file>
    <file>Examples-Gallery/StockList.class.st</file>
    <file>Examples-Welcome/FirstCards.class.st</file>
    <file>Examples-Welcome/WaterTracker.class.st</file>
    <file>Examples-Welcome/WaterWeek.class.st</file>
    <file>Examples-Welcome/WelcomeCard.class.st</file>
  </gresource>
</gresources>
