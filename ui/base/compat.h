/* What differs between GTK 4.8 with libadwaita 1.2 and current versions.
 *
 * This is the only place in the window that tests a version. The rest uses what both have. */
#pragma once

#include <adwaita.h>

/* Stacks a header bar and content in the way that the running libadwaita draws best. */
GtkWidget *loam_compat_toolbar_view_new (GtkWidget *header_bar, GtkWidget *content);

/* A sidebar of a fixed width beside the content, or over it while it is collapsed. A boolean
 * property, which is named differently from version to version, shows and hides it. */
GtkWidget *loam_compat_split_view_new (GtkWidget *sidebar, GtkWidget *content, int width);
void loam_compat_split_view_set_collapsed (GtkWidget *view, gboolean collapsed);
const char *loam_compat_split_view_shown_property (void);

/* For screen readers. The item must have its child. */
void loam_compat_name_list_item (GtkListItem *item, const char *label, const char *description);

/* The widget's text colour, as the style sheet gives it. */
void loam_compat_get_color (GtkWidget *widget, GdkRGBA *color);

/* Lets its search match anywhere in an option. GTK 4.8 matches only the start. */
void loam_compat_search_substrings (GtkDropDown *drop_down);

/* Gives this one widget CSS declarations, in place of the last; NULL takes them away. */
void loam_compat_set_style (GtkWidget *widget, const char *declarations);

/* For a popover whose parent may go while it is open. It may be called more than once. */
void loam_compat_close_when_unmapped (GtkWidget *popover);

/* Whether buttons and entries have corners of 9 pixels, and not of 6. */
gboolean loam_compat_has_rounder_controls (void);

GtkWidget *loam_compat_shortcut_label_new (const char *accelerator);

void loam_compat_show_about (GtkWidget *parent);

/* Even if it shows a dialog, which current libadwaita would close in its place. */
void loam_compat_close_window (GtkWindow *window);

/* Asks a question with Cancel and one other button; calls back only for that one, and only while
 * the parent lives. Takes over the data. */
typedef void (*LoamConfirmFunc) (GtkWidget *parent, GVariant *data);
void loam_compat_confirm (GtkWidget *parent, const char *heading, const char *body,
                          const char *button, gboolean destructive, LoamConfirmFunc confirmed,
                          GVariant *data);

/* The same, with a widget below the body. */
void loam_compat_confirm_with (GtkWidget *parent, const char *heading, const char *body,
                               GtkWidget *child, const char *button, LoamConfirmFunc confirmed);

/* Says something that is too long or too important for a toast. */
void loam_compat_alert (GtkWidget *parent, const char *heading, const char *body);

typedef enum {
  LOAM_CHOOSE_WORLD,
  LOAM_CHOOSE_NEW_WORLD,
  LOAM_CHOOSE_FOLDER,
  LOAM_CHOOSE_NEW_FOLDER,
  LOAM_CHOOSE_FILE,
  LOAM_CHOOSE_NEW_FILE,
} LoamChoice;

/* Lets the user pick a file; calls back only if they did, and only while the parent lives. */
typedef void (*LoamChosenFunc) (GtkWidget *parent, GFile *file);
void loam_compat_choose (GtkWidget *parent, LoamChoice choice, const char *title,
                         const char *initial_name, LoamChosenFunc chosen);

/* The same, for any number of GFiles. */
typedef void (*LoamChosenFilesFunc) (GtkWidget *parent, GSList *files);
void loam_compat_choose_files (GtkWidget *parent, const char *title, LoamChosenFilesFunc chosen);

/* Lets the user pick an application, and opens the file in it. Calls back only if that fails. */
typedef void (*LoamFailedFunc) (GtkWidget *parent, const GError *error);
void loam_compat_open_with (GtkWidget *parent, GFile *file, LoamFailedFunc failed);
