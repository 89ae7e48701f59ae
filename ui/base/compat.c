#include "base/compat.h"

#include <glib/gi18n.h>

#include "config.h"
#include "loam-sandbox.h"

GtkWidget *
loam_compat_toolbar_view_new (GtkWidget *header_bar, GtkWidget *content)
{
#if ADW_CHECK_VERSION(1, 4, 0)
  GtkWidget *view = adw_toolbar_view_new ();

  adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (view), header_bar);
  adw_toolbar_view_set_top_bar_style (ADW_TOOLBAR_VIEW (view), ADW_TOOLBAR_RAISED_BORDER);
  adw_toolbar_view_set_content (ADW_TOOLBAR_VIEW (view), content);
#else
  GtkWidget *view = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (view), header_bar);
  gtk_box_append (GTK_BOX (view), content);
#endif
  return view;
}

/* Swipes are turned off, because they pan the canvas. */
GtkWidget *
loam_compat_split_view_new (GtkWidget *sidebar, GtkWidget *content, int width)
{
#if ADW_CHECK_VERSION(1, 4, 0)
  return g_object_new (ADW_TYPE_OVERLAY_SPLIT_VIEW, "sidebar", sidebar, "content", content,
                       "min-sidebar-width", (double) width, "max-sidebar-width", (double) width,
                       "show-sidebar", FALSE, "pin-sidebar", TRUE, "enable-show-gesture", FALSE,
                       "enable-hide-gesture", FALSE, NULL);
#else
  gtk_widget_set_size_request (sidebar, width, -1);
  gtk_widget_set_hexpand (sidebar, FALSE);
  gtk_widget_add_css_class (sidebar, "background");
  return g_object_new (ADW_TYPE_FLAP, "flap", sidebar, "content", content, "separator",
                       gtk_separator_new (GTK_ORIENTATION_VERTICAL), "fold-policy",
                       ADW_FLAP_FOLD_POLICY_NEVER, "reveal-flap", FALSE, "locked", TRUE,
                       "swipe-to-open", FALSE, "swipe-to-close", FALSE, NULL);
#endif
}

void
loam_compat_split_view_set_collapsed (GtkWidget *view, gboolean collapsed)
{
#if ADW_CHECK_VERSION(1, 4, 0)
  adw_overlay_split_view_set_collapsed (ADW_OVERLAY_SPLIT_VIEW (view), collapsed);
#else
  adw_flap_set_fold_policy (ADW_FLAP (view),
                            collapsed ? ADW_FLAP_FOLD_POLICY_ALWAYS : ADW_FLAP_FOLD_POLICY_NEVER);
#endif
}

const char *
loam_compat_split_view_shown_property (void)
{
  return ADW_CHECK_VERSION (1, 4, 0) ? "show-sidebar" : "reveal-flap";
}

void
loam_compat_name_list_item (GtkListItem *item, const char *label, const char *description)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_list_item_set_accessible_label (item, label);
  gtk_list_item_set_accessible_description (item, description);
#else
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (gtk_widget_get_parent (gtk_list_item_get_child (item))),
      GTK_ACCESSIBLE_PROPERTY_LABEL, label, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
#endif
}

void
loam_compat_get_color (GtkWidget *widget, GdkRGBA *color)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), color);
#endif
}

void
loam_compat_search_substrings (GtkDropDown *drop_down)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_drop_down_set_search_match_mode (drop_down, GTK_STRING_FILTER_MATCH_MODE_SUBSTRING);
#endif
}

/* GTK deprecates a widget's own style sheet. Changing the display's would restyle every widget. */
void
loam_compat_set_style (GtkWidget *widget, const char *declarations)
{
  GtkCssProvider *provider = g_object_get_data (G_OBJECT (widget), "loam-style");
  g_autofree char *css = g_strdup_printf ("* { %s }", declarations ? declarations : "");

  if (!provider && !declarations)
    return;

  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  if (!provider) {
    provider = gtk_css_provider_new ();
    gtk_style_context_add_provider (gtk_widget_get_style_context (widget),
                                    GTK_STYLE_PROVIDER (provider),
                                    GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 10);
    g_object_set_data_full (G_OBJECT (widget), "loam-style", provider, g_object_unref);
  }
  gtk_css_provider_load_from_data (provider, css, -1);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

/* gtk_popover_popdown() would give the focus to the parent, and the keys would be lost with it. */
static void
hide_popover (GtkWidget *popover)
{
  gtk_widget_set_visible (popover, FALSE);
}

/* Older GTK goes on giving it all keys and clicks. */
void
loam_compat_close_when_unmapped (GtkWidget *popover)
{
  g_signal_handlers_disconnect_by_func (popover, hide_popover, NULL);
  if (!GTK_CHECK_VERSION (4, 22, 0))
    g_signal_connect (popover, "unmap", G_CALLBACK (hide_popover), NULL);
}

gboolean
loam_compat_has_rounder_controls (void)
{
  return ADW_CHECK_VERSION (1, 7, 0);
}

GtkWidget *
loam_compat_shortcut_label_new (const char *accelerator)
{
#if ADW_CHECK_VERSION(1, 8, 0)
  return adw_shortcut_label_new (accelerator);
#else
  /* GTK 4.18 deprecated it half a year before libadwaita had its own. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS;
  return gtk_shortcut_label_new (accelerator);
  G_GNUC_END_IGNORE_DEPRECATIONS;
#endif
}

/* For a bug report, and so in English. */
static char *
describe_system (void)
{
  g_autofree char *system = g_get_os_info (G_OS_INFO_KEY_PRETTY_NAME);

  return g_strdup_printf (
      "Loam " LOAM_VERSION "%s\n%s\nGTK %u.%u.%u, libadwaita %u.%u.%u\n%s\n",
      loam_is_sandboxed () ? ", Flatpak" : "", system ? system : "Unknown system",
      gtk_get_major_version (), gtk_get_minor_version (), gtk_get_micro_version (),
      adw_get_major_version (), adw_get_minor_version (), adw_get_micro_version (),
      G_OBJECT_TYPE_NAME (gdk_display_get_default ()));
}

void
loam_compat_show_about (GtkWidget *parent)
{
  g_autofree char *system = describe_system ();
  const char *comments = _ ("Ask for something, and keep it as a live card.\n\n"
                            "Loam is written by language models.");
  /* Translators: your names, one on each line; or say that this is a machine translation. */
  const char *translators = _ ("translator-credits");

#if ADW_CHECK_VERSION(1, 5, 0)
  adw_show_about_dialog (parent,
#else
  adw_show_about_window (GTK_WINDOW (gtk_widget_get_root (parent)),
#endif
                         "application-name", _ ("Loam"), "application-icon", LOAM_APP_ID, "version",
                         LOAM_VERSION, "developer-name", _ ("The Loam contributors"), "comments",
                         comments, "translator-credits", translators, "license-type",
                         GTK_LICENSE_MIT_X11, "debug-info", system, NULL);
}

void
loam_compat_close_window (GtkWindow *window)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  g_autoptr (GListModel) dialogs =
      ADW_IS_APPLICATION_WINDOW (window)
          ? adw_application_window_get_dialogs (ADW_APPLICATION_WINDOW (window))
          : NULL;

  for (guint i = dialogs ? g_list_model_get_n_items (dialogs) : 0; i > 0; i--) {
    g_autoptr (AdwDialog) dialog = g_list_model_get_item (dialogs, i - 1);

    if (dialog)
      adw_dialog_force_close (dialog);
  }
#endif
  gtk_window_close (window);
}

/* Questions */

#if ADW_CHECK_VERSION(1, 5, 0)
#define MESSAGE(function, dialog, ...)                                                             \
  adw_alert_dialog_##function (ADW_ALERT_DIALOG (dialog), __VA_ARGS__)

static GtkWidget *
message_new (const char *heading, const char *body)
{
  return GTK_WIDGET (adw_alert_dialog_new (heading, body));
}

static void
message_present (GtkWidget *dialog, GtkWidget *parent)
{
  adw_dialog_present (ADW_DIALOG (dialog), parent);
}
#else
#define MESSAGE(function, dialog, ...)                                                             \
  adw_message_dialog_##function (ADW_MESSAGE_DIALOG (dialog), __VA_ARGS__)

static GtkWidget *
message_new (const char *heading, const char *body)
{
  return adw_message_dialog_new (NULL, heading, body);
}

static void
message_present (GtkWidget *dialog, GtkWidget *parent)
{
  gtk_window_set_transient_for (GTK_WINDOW (dialog), GTK_WINDOW (gtk_widget_get_root (parent)));
  gtk_window_present (GTK_WINDOW (dialog));
}
#endif

typedef struct {
  GWeakRef parent;
  LoamConfirmFunc confirmed;
  GVariant *data;
} Question;

static void
question_free (gpointer data, GClosure *closure)
{
  Question *question = data;

  g_weak_ref_clear (&question->parent);
  g_clear_pointer (&question->data, g_variant_unref);
  g_free (question);
}

/* The answer may close the window that asked. When two windows go at once, a window manager can
 * pass the keyboard from one to the other and lose it, so the window behind them asks for it. */
static void
question_confirmed (GtkWidget *dialog, const char *response, Question *question)
{
  g_autoptr (GtkWidget) parent = g_weak_ref_get (&question->parent);
  g_autoptr (GtkWindow) window = NULL;
  g_autoptr (GtkWindow) behind = NULL;

  if (!parent)
    return;
  g_set_object (&window, GTK_WINDOW (gtk_widget_get_root (parent)));
  if (window)
    g_set_object (&behind, gtk_window_get_transient_for (window));
  question->confirmed (parent, question->data);
  if (behind && !gtk_widget_get_mapped (GTK_WIDGET (window))
      && gtk_widget_get_mapped (GTK_WIDGET (behind)))
    gtk_window_present (behind);
}

static void
question_present (GtkWidget *dialog, GtkWidget *parent, const char *button, gboolean destructive,
                  LoamConfirmFunc confirmed, GVariant *data)
{
  Question *question = g_new0 (Question, 1);

  g_weak_ref_init (&question->parent, parent);
  question->confirmed = confirmed;
  question->data = data ? g_variant_ref_sink (data) : NULL;
  MESSAGE (add_responses, dialog, "close", _ ("_Cancel"), "confirm", button, NULL);
  MESSAGE (set_response_appearance, dialog, "confirm",
           destructive ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  MESSAGE (set_default_response, dialog, destructive ? "close" : "confirm");
  g_signal_connect_data (dialog, "response::confirm", G_CALLBACK (question_confirmed), question,
                         question_free, 0);
  message_present (dialog, parent);
}

void
loam_compat_confirm (GtkWidget *parent, const char *heading, const char *body, const char *button,
                     gboolean destructive, LoamConfirmFunc confirmed, GVariant *data)
{
  question_present (message_new (heading, body), parent, button, destructive, confirmed, data);
}

void
loam_compat_confirm_with (GtkWidget *parent, const char *heading, const char *body,
                          GtkWidget *child, const char *button, LoamConfirmFunc confirmed)
{
  GtkWidget *dialog = message_new (heading, body);

  MESSAGE (set_extra_child, dialog, child);
  question_present (dialog, parent, button, FALSE, confirmed, NULL);
}

void
loam_compat_alert (GtkWidget *parent, const char *heading, const char *body)
{
  GtkWidget *dialog = message_new (heading, body);

  MESSAGE (add_response, dialog, "close", _ ("_Close"));
  MESSAGE (set_default_response, dialog, "close");
  message_present (dialog, parent);
}

/* File choosers */

typedef struct {
  GWeakRef parent;
  LoamChoice choice;
  LoamChosenFunc chosen; /* Or else the next. */
  LoamChosenFilesFunc chosen_files;
} Choosing;

static void
choosing_finish (Choosing *choosing, GFile *file)
{
  g_autoptr (GtkWidget) parent = g_weak_ref_get (&choosing->parent);

  if (parent && file)
    choosing->chosen (parent, file);
  g_weak_ref_clear (&choosing->parent);
  g_free (choosing);
}

/* Takes the model, which may be NULL. */
static void
choosing_finish_files (Choosing *choosing, GListModel *model)
{
  g_autoptr (GtkWidget) parent = g_weak_ref_get (&choosing->parent);
  g_autoslist (GFile) files = NULL;

  for (guint i = model ? g_list_model_get_n_items (model) : 0; i-- > 0;)
    files = g_slist_prepend (files, g_list_model_get_item (model, i));
  g_clear_object (&model);
  if (parent && files)
    choosing->chosen_files (parent, files);
  choosing_finish (choosing, NULL);
}

static gboolean
choice_is_new (LoamChoice choice)
{
  return choice == LOAM_CHOOSE_NEW_WORLD || choice == LOAM_CHOOSE_NEW_FOLDER
         || choice == LOAM_CHOOSE_NEW_FILE;
}

static GtkFileFilter *
world_filter_new (void)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Loam Worlds"));
  gtk_file_filter_add_suffix (filter, "loam");
  return filter;
}

#if GTK_CHECK_VERSION(4, 10, 0)
static void
chooser_closed (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  Choosing *choosing = data;
  g_autoptr (GFile) file = NULL;

  if (choosing->chosen_files) {
    choosing_finish_files (choosing, gtk_file_dialog_open_multiple_finish (dialog, result, NULL));
    return;
  }
  if (choice_is_new (choosing->choice))
    file = gtk_file_dialog_save_finish (dialog, result, NULL);
  else if (choosing->choice == LOAM_CHOOSE_FOLDER)
    file = gtk_file_dialog_select_folder_finish (dialog, result, NULL);
  else
    file = gtk_file_dialog_open_finish (dialog, result, NULL);
  choosing_finish (choosing, file);
}

static void
chooser_show (GtkWindow *window, const char *title, const char *name, Choosing *choosing)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();
  g_autoptr (GtkFileFilter) filter = world_filter_new ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_initial_name (dialog, name);
  if (choosing->choice == LOAM_CHOOSE_WORLD)
    gtk_file_dialog_set_default_filter (dialog, filter);
  if (choice_is_new (choosing->choice))
    gtk_file_dialog_save (dialog, window, NULL, chooser_closed, choosing);
  else if (choosing->choice == LOAM_CHOOSE_FOLDER)
    gtk_file_dialog_select_folder (dialog, window, NULL, chooser_closed, choosing);
  else if (choosing->chosen_files)
    gtk_file_dialog_open_multiple (dialog, window, NULL, chooser_closed, choosing);
  else
    gtk_file_dialog_open (dialog, window, NULL, chooser_closed, choosing);
}
#else
static void
chooser_closed (GtkFileChooser *chooser, int response, Choosing *choosing)
{
  gboolean accepted = response == GTK_RESPONSE_ACCEPT;
  g_autoptr (GFile) file = accepted ? gtk_file_chooser_get_file (chooser) : NULL;

  if (choosing->chosen_files)
    choosing_finish_files (choosing, accepted ? gtk_file_chooser_get_files (chooser) : NULL);
  else
    choosing_finish (choosing, file);
  g_object_unref (chooser);
}

static void
chooser_show (GtkWindow *window, const char *title, const char *name, Choosing *choosing)
{
  GtkFileChooserAction action = choice_is_new (choosing->choice) ? GTK_FILE_CHOOSER_ACTION_SAVE
                                : choosing->choice == LOAM_CHOOSE_FOLDER
                                    ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                    : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (title, window, action, NULL, NULL);
  g_autoptr (GtkFileFilter) filter = world_filter_new ();

  if (name)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  if (choosing->choice == LOAM_CHOOSE_WORLD)
    gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  if (choosing->chosen_files)
    gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (chooser_closed), choosing);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
#endif

void
loam_compat_choose (GtkWidget *parent, LoamChoice choice, const char *title,
                    const char *initial_name, LoamChosenFunc chosen)
{
  Choosing *choosing = g_new0 (Choosing, 1);

  g_weak_ref_init (&choosing->parent, parent);
  choosing->choice = choice;
  choosing->chosen = chosen;
  chooser_show (GTK_WINDOW (gtk_widget_get_root (parent)), title, initial_name, choosing);
}

void
loam_compat_choose_files (GtkWidget *parent, const char *title, LoamChosenFilesFunc chosen)
{
  Choosing *choosing = g_new0 (Choosing, 1);

  g_weak_ref_init (&choosing->parent, parent);
  choosing->choice = LOAM_CHOOSE_FILE;
  choosing->chosen_files = chosen;
  chooser_show (GTK_WINDOW (gtk_widget_get_root (parent)), title, NULL, choosing);
}

typedef struct {
  GtkWidget *parent;
  GFile *file;
  LoamFailedFunc failed;
} Opening;

static void
opening_finish (Opening *opening, const GError *error)
{
  if (error)
    opening->failed (opening->parent, error);
  g_object_unref (opening->parent);
  g_object_unref (opening->file);
  g_free (opening);
}

/* Without a portal, GTK's launcher may start the default application without asking, and that of a
 * program runs it. So it is used only in a sandbox, where there is a portal and no other way. */
#if GTK_CHECK_VERSION(4, 12, 0)
static void
launched (GObject *launcher, GAsyncResult *result, gpointer opening)
{
  g_autoptr (GError) error = NULL;

  gtk_file_launcher_launch_finish (GTK_FILE_LAUNCHER (launcher), result, &error);
  if (g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED)
      || g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED))
    g_clear_error (&error);
  opening_finish (opening, error);
}

static void
launch_through_portal (GtkWindow *window, Opening *opening)
{
  GtkFileLauncher *launcher = gtk_file_launcher_new (opening->file);

  gtk_file_launcher_set_always_ask (launcher, TRUE);
  gtk_file_launcher_launch (launcher, window, NULL, launched, opening);
  g_object_unref (launcher);
}
#else
static void
launched (GObject *window, GAsyncResult *result, gpointer opening)
{
  g_autoptr (GError) error = NULL;

  gtk_show_uri_full_finish (GTK_WINDOW (window), result, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_clear_error (&error);
  opening_finish (opening, error);
}

static void
launch_through_portal (GtkWindow *window, Opening *opening)
{
  g_autofree char *uri = g_file_get_uri (opening->file);

  gtk_show_uri_full (window, uri, GDK_CURRENT_TIME, NULL, launched, opening);
}
#endif

G_GNUC_BEGIN_IGNORE_DEPRECATIONS
static void
application_chosen (GtkWidget *dialog, int response, Opening *opening)
{
  g_autoptr (GAppInfo) application =
      response == GTK_RESPONSE_OK ? gtk_app_chooser_get_app_info (GTK_APP_CHOOSER (dialog)) : NULL;
  g_autoptr (GError) error = NULL;

  if (application) {
    GdkAppLaunchContext *context =
        gdk_display_get_app_launch_context (gtk_widget_get_display (dialog));

    g_app_info_launch (application, &(GList){ opening->file }, G_APP_LAUNCH_CONTEXT (context),
                       &error);
    g_object_unref (context);
  }
  gtk_window_destroy (GTK_WINDOW (dialog));
  opening_finish (opening, error);
}

static void
choose_application (GtkWindow *window, Opening *opening)
{
  GtkWidget *dialog = gtk_app_chooser_dialog_new (
      window, GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT, opening->file);
  GtkWidget *list = gtk_app_chooser_dialog_get_widget (GTK_APP_CHOOSER_DIALOG (dialog));

  /* This puts the user's usual application first, and selects it. */
  gtk_app_chooser_widget_set_show_default (GTK_APP_CHOOSER_WIDGET (list), TRUE);
  g_signal_connect (dialog, "response", G_CALLBACK (application_chosen), opening);
  gtk_window_present (GTK_WINDOW (dialog));
}
G_GNUC_END_IGNORE_DEPRECATIONS

void
loam_compat_open_with (GtkWidget *parent, GFile *file, LoamFailedFunc failed)
{
  Opening opening = { g_object_ref (parent), g_object_ref (file), failed };

  (loam_is_sandboxed () ? launch_through_portal : choose_application) (
      GTK_WINDOW (gtk_widget_get_root (parent)), g_memdup2 (&opening, sizeof opening));
}
