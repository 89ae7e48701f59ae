/* Small things that several of the window's types need. */
#pragma once

#include "loam-ids.h"
#include "loam-util.h"

#include <gtk/gtk.h>

#define LOAM_RESOURCE_PATH "/loam/ui"

/* A signal with no result and at most one parameter. */
guint loam_signal_new (gpointer klass, const char *name, GType parameter);

/* Sets the template from a path below LOAM_RESOURCE_PATH, such as "/shelf/shelf.ui". */
void loam_widget_class_set_template (GtkWidgetClass *klass, const char *path);

/* Widgets that are filled once and keep no state need no type of their own, only a builder. The
 * path is as for a template. */
GtkBuilder *loam_builder_new (const char *path);
gpointer loam_builder_get (GtkBuilder *builder, const char *id);
/* The widget with the id "root". It is floating, like any new widget, and outlives the builder. */
GtkWidget *loam_builder_take_root (GtkBuilder *builder);
/* Shows the AdwWindow "root", with a header bar above the widget "content". Escape closes it. */
void loam_builder_present_window (GtkBuilder *builder, GtkWindow *parent);

void loam_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present);
void loam_widget_set_accessible_label (GtkWidget *widget, const char *label);
/* For a button whose face does not say what it does: the text is also its accessible label. */
void loam_widget_set_tooltip_and_label (GtkWidget *widget, const char *text);

/* The widget is a GtkActionable. A floating target is consumed. */
void loam_widget_set_action (GtkWidget *widget, const char *action, GVariant *target);

/* Where the layout is mirrored, #(1 -2) would read (2- 1)#. This keeps what is in a monospace font,
 * in the widget or below it, running from left to right. */
void loam_widget_unmirror_code (GtkWidget *widget);

/* Unparents every child, for the dispose function of a widget that is made from a template. */
void loam_widget_remove_children (GtkWidget *widget);

/* Whether it has been removed from its window, so that a late callback should ignore it. */
gboolean loam_widget_is_gone (gpointer widget);

gboolean loam_widget_contains_focus (GtkWidget *widget);

/* Whether keys go to something in the widget's window that edits text. */
gboolean loam_widget_is_typing (GtkWidget *widget);

/* Adds an item whose label is a name that the user gave, in which nothing marks a mnemonic. */
void loam_menu_append_name (GMenu *menu, const char *name, const char *action, GVariant *target);

/* Adds an event controller, connects one of its signals to a handler that takes the widget first,
 * and returns the controller. */
gpointer loam_widget_add_controller (gpointer widget, gpointer controller,
                                     GtkPropagationPhase phase, const char *signal,
                                     GCallback handler);

/* Offers a key to the handler before any of the widget's children can take it. */
void loam_widget_capture_key (gpointer widget, guint key, GdkModifierType modifiers,
                              GtkShortcutFunc handler, gpointer data);

/* Removes the rows after the first few. */
void loam_list_box_truncate (GtkListBox *box, guint n_kept);

/* Whether the text is empty or only white space. */
gboolean loam_is_blank (const char *text);

void loam_action_set_enabled (GActionMap *map, const char *name, gboolean enabled);

#define LOAM_FOR_EACH_CHILD(child, parent)                                                         \
  for (GtkWidget *child = gtk_widget_get_first_child (parent); (child);                            \
       (child) = gtk_widget_get_next_sibling (child))
