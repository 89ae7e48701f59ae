#include "window/shortcuts-window.h"

#include <glib/gi18n.h>

#include "base/compat.h"
#include "base/util.h"

/* A line without keys begins a group. */
static const struct {
  const char *title;
  const char *keys;
} lines[] = {
  { N_ ("Asking") },
  { N_ ("Open Spotlight"), "<Control>Return" },
  { N_ ("Send the Request"), "Return" },
  { N_ ("New Line"), "<Shift>Return" },
  { N_ ("Earlier and Later Requests"), "Up Down" },
  { N_ ("Stop or Close"), "Escape" },
  { N_ ("Changes") },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Shift><Control>z" },
  { N_ ("History"), "<Control>h" },
  { N_ ("Cards") },
  { N_ ("New Note"), "<Control>n" },
  { N_ ("New Fact"), "<Control><Alt>n" },
  { N_ ("Add Files"), "<Shift><Control>o" },
  { N_ ("Cut"), "<Control>x" },
  { N_ ("Copy"), "<Control>c" },
  { N_ ("Paste Cards, Files, an Image or Text"), "<Control>v" },
  { N_ ("Select a Neighbor"), "Left Right Up Down" },
  { N_ ("Extend the Selection"), "<Shift>Left...Right" },
  { N_ ("Select All"), "<Control>a" },
  { N_ ("Select None"), "Escape" },
  { N_ ("Edit or Enter the Card"), "Return" },
  { N_ ("Rename"), "F2" },
  { N_ ("Leave the Card"), "Escape" },
  { N_ ("Fill the Window, or Go Back"), "F11" },
  { N_ ("Open in New Window"), "<Shift>F11" },
  { N_ ("Move"), "<Control>Left...Right" },
  { N_ ("Resize"), "<Shift><Control>Left...Right" },
  { N_ ("Duplicate"), "<Control>d" },
  { N_ ("Delete"), "Delete" },
  { N_ ("Card Menu"), "<Shift>F10" },
  { N_ ("In a Form") },
  { N_ ("Submit"), "Return" },
  { N_ ("Set a Rating"), "0...5" },
  { N_ ("Fold the Form"), "Escape" },
  { N_ ("In Records") },
  { N_ ("Edit the Cell"), "F2" },
  { N_ ("Select Whole Rows"), "<Shift>space" },
  { N_ ("Duplicate Rows"), "<Control>d" },
  { N_ ("Delete Rows"), "<Control>Delete" },
  { N_ ("Open as a Form"), "<Alt>Return" },
  { N_ ("Leave the Table"), "<Control>Tab" },
  { N_ ("Arrows") },
  { N_ ("Draw One Between Two Selected Cards"), "<Control>l" },
  { N_ ("Edit the Label"), "Return F2" },
  { N_ ("Reverse"), "<Control>r" },
  { N_ ("Groups") },
  { N_ ("Tidy"), "<Control>t" },
  { N_ ("Group the Selection"), "<Control>g" },
  { N_ ("Ungroup"), "<Shift><Control>g" },
  { N_ ("Collapse or Expand"), "Return" },
  { N_ ("On a Drawing") },
  { N_ ("Move the Crosshair"), "Left Right Up Down" },
  { N_ ("Move the Crosshair by a Pixel"), "<Shift>Left...Right" },
  { N_ ("Start or End a Drag"), "space" },
  { N_ ("In a Calendar or a Timeline") },
  { N_ ("Go to a Day or a Row"), "Left Right Up Down" },
  { N_ ("Go Through the Day’s Events"), "Tab" },
  { N_ ("Move the Event"), "<Control>Left...Right" },
  { N_ ("Move the Event’s End"), "<Shift><Control>Left...Right" },
  { N_ ("Move the Event’s Start"), "<Shift>Left...Right" },
  { N_ ("Previous or Next Page"), "Page_Up Page_Down" },
  { N_ ("Go to Today in a Calendar"), "Home" },
  { N_ ("Zoom or Fit a Timeline"), "plus minus 0" },
  { N_ ("On a Card’s Map") },
  { N_ ("Pan the Map"), "Left Right Up Down" },
  { N_ ("Zoom the Map"), "plus minus" },
  { N_ ("Show All Places"), "Home" },
  { N_ ("Previous or Next Marker"), "Page_Up Page_Down" },
  { N_ ("In a Heat Map") },
  { N_ ("Move Among the Days"), "Left Right Up Down" },
  { N_ ("Select the Day"), "Return" },
  { N_ ("In a Chart") },
  { N_ ("Previous or Next Point"), "Left Right" },
  { N_ ("Previous or Next Series"), "Up Down" },
  { N_ ("Select the Point"), "Return" },
  { N_ ("In a PDF") },
  { N_ ("Previous or Next Page"), "Page_Up Page_Down" },
  { N_ ("First or Last Page"), "Home End" },
  { N_ ("Enlarge or Shrink the Page"), "plus minus" },
  { N_ ("Show the Whole Page"), "0" },
  { N_ ("Moving Around") },
  { N_ ("Show or Hide the Sidebar"), "F9" },
  { N_ ("Find Cards"), "<Control>f" },
  { N_ ("Next Match"), "<Control>g" },
  { N_ ("Previous Match"), "<Shift><Control>g" },
  { N_ ("Pan, with Nothing Selected"), "<Control>Left...Right" },
  { N_ ("Zoom In"), "<Control>plus" },
  { N_ ("Zoom Out"), "<Control>minus" },
  { N_ ("Actual Size"), "<Control>0" },
  { N_ ("Zoom to Fit"), "<Control>1" },
  { N_ ("Zoom to Selection"), "<Control>2" },
  { N_ ("Overview Map"), "<Control>3" },
  { N_ ("Go Back"), "<Alt>Left" },
  { N_ ("Go Forward"), "<Alt>Right" },
  { N_ ("Tools") },
  { N_ ("Show or Hide the Tools"), "F12" },
  { N_ ("Show Code"), "<Control>b" },
  { N_ ("Save the Code"), "<Control>s" },
  { N_ ("Search the Code"), "<Shift><Control>f" },
  { N_ ("Implementors"), "<Control>m" },
  { N_ ("Senders or References"), "<Shift><Control>m" },
  { N_ ("Complete"), "<Control>space" },
  { N_ ("Run Tests"), "<Control>t" },
  { N_ ("Back"), "<Alt>Left" },
  { N_ ("Debugger") },
  { N_ ("Debug or Proceed"), "F5" },
  { N_ ("Step Over"), "F6" },
  { N_ ("Step Into"), "F7" },
  { N_ ("Step Out"), "<Shift>F7" },
  { N_ ("Restart Frame"), "<Control>r" },
  { N_ ("Start Over"), "<Shift><Control>r" },
  { N_ ("Abandon"), "<Shift>F5" },
  { N_ ("Inspector and Playground") },
  { N_ ("Inspect the Card"), "<Control>i" },
  { N_ ("Edit the Value"), "F2" },
  { N_ ("Back"), "<Alt>Left" },
  { N_ ("Open the Playground"), "<Shift><Control>p" },
  { N_ ("Do It"), "<Control>d" },
  { N_ ("Print It"), "<Control>p" },
  { N_ ("Inspect It"), "<Control>i" },
  { N_ ("Debug It"), "<Shift><Control>d" },
  { N_ ("Stop"), "Escape" },
  { N_ ("General") },
  { N_ ("New World"), "<Shift><Control>n" },
  { N_ ("Open World"), "<Control>o" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard Shortcuts"), "<Control>question" },
  { N_ ("Help"), "F1" },
  { N_ ("Close Window"), "<Control>w" },
  { N_ ("Quit"), "<Control>q" },
};

static GtkWidget *
row_new (const char *title, const char *keys)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);
  GtkWidget *label = loam_compat_shortcut_label_new (keys);

  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), label);
  return row;
}

void
loam_shortcuts_window_show (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/window/shortcuts-window.ui");
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    if (!lines[i].keys) {
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (lines[i].title), NULL);
      adw_preferences_page_add (loam_builder_get (builder, "content"), group);
    } else
      adw_preferences_group_add (group, row_new (_ (lines[i].title), lines[i].keys));
  loam_builder_present_window (builder, parent);
}
