#include "window/window.h"

#include <glib/gi18n.h>

#include "base/compat.h"
#include "base/settings.h"
#include "base/toasts.h"
#include "base/util.h"
#include "desktop/background.h"
#include "desktop/notifications.h"
#include "loam-backup.h"
#include "loam-debug.h"
#include "loam-inspector.h"
#include "loam-sandbox.h"
#include "loam-sharing.h"
#include "loam-store.h"
#include "preferences/preferences.h"
#include "window/adoption.h"
#include "window/failure-page.h"
#include "window/recent.h"
#include "window/shortcuts-window.h"
#include "window/shortcuts.h"
#include "window/workspace.h"

/* How long what was being typed has to reach the world before a newer version is opened. */
#define RELOAD_DELAY_MS 400

struct _LoamWindow {
  AdwApplicationWindow parent_instance;
  GtkWidget *header_bar;
  AdwToastOverlay *toast_overlay;
  GMenu *recent_menu;

  const LoamWindowHost *host;
  LoamSession *early; /* Until open_world() takes it. */
  GSettings *settings;
  char *path;
  LoamSessionFlags flags;
  LoamSession *session;
  LoamWorkspace *workspace;   /* While the world is open. */
  gboolean has_cards;         /* The first cards have arrived. */
  LoamActivation *activation; /* Waits for that; may be NULL. */
  LoamQuestion *question;     /* The first of those that wait for the user; may be NULL. */
  guint reload;               /* A timeout, or 0. */
  gboolean has_notified;      /* Of that question. */
};

G_DEFINE_FINAL_TYPE (LoamWindow, loam_window, ADW_TYPE_APPLICATION_WINDOW)

/* Activations */

/* The camera cannot aim before the canvas has a size. */
static gboolean
aim_camera (GtkWidget *workspace, GdkFrameClock *clock, gpointer data)
{
  const LoamActivation *activation = data;

  if (gtk_widget_get_width (workspace) == 0)
    return G_SOURCE_CONTINUE;
  if (activation->card != 0)
    gtk_widget_activate_action (workspace, "world.reveal", "x", activation->card);
  if (activation->find)
    gtk_widget_activate_action (workspace, "world.find-text", "(sx)", activation->find,
                                activation->card);
  for (const char *const *uri = activation->card_files; uri && *uri; uri++)
    if (loam_is_card_file (*uri))
      gtk_widget_activate_action (workspace, "world.import-file", "s", *uri);
  return G_SOURCE_REMOVE;
}

static void
run_activation (LoamWindow *self)
{
  LoamActivation *activation = g_steal_pointer (&self->activation);

  if (activation->spotlight)
    loam_workspace_show_spotlight (self->workspace, activation->spotlight);
  gtk_widget_add_tick_callback (GTK_WIDGET (self->workspace), aim_camera, activation,
                                (GDestroyNotify) loam_activation_free);
}

void
loam_window_present (LoamWindow *self, const LoamActivation *activation)
{
  self->host->raise (GTK_WINDOW (self), activation->token);
  g_clear_pointer (&self->activation, loam_activation_free);
  self->activation = loam_activation_copy (activation);
  if (self->has_cards)
    run_activation (self);
}

/* In the background */

static void
update_question_notice (LoamWindow *self)
{
  LoamQuestion *question = gtk_widget_get_visible (GTK_WIDGET (self)) ? NULL : self->question;

  if (question && loam_workspace_has_card_window (self->workspace, question->card))
    question = NULL;
  if (question)
    loam_notify_of_question (self->path, question,
                             loam_workspace_get_card_title (self->workspace, question->card));
  else if (self->has_notified)
    loam_notify_of_question (self->path, NULL, NULL);
  self->has_notified = question != NULL;
}

/* Code that is paused or looping in a hidden window would block every routine. */
static void
end_tools_code (LoamWindow *self)
{
  if (!self->workspace)
    return;
  loam_session_abandon (self->session);
  loam_session_stop_evaluations (self->session);
}

static void
visibility_changed (LoamWindow *self)
{
  gboolean hidden = !gtk_widget_get_visible (GTK_WIDGET (self));

  /* A window is also hidden on its way to being destroyed. */
  if (!self->session || (hidden && !gtk_window_get_hide_on_close (GTK_WINDOW (self))))
    return;
  loam_session_set_hidden (self->session, hidden);
  update_question_notice (self);
  if (hidden) {
    end_tools_code (self);
    loam_background_announce (g_application_get_default ());
  }
}

void
loam_window_run_hidden (LoamWindow *self)
{
  /* GTK closes only a window that has been realized. */
  gtk_widget_realize (GTK_WIDGET (self));
  gtk_window_set_hide_on_close (GTK_WINDOW (self), TRUE);
  visibility_changed (self);
}

static gboolean
stays_in_background (LoamWindow *self)
{
  return self->workspace && (self->flags & LOAM_SESSION_SAFE) == 0
         && loam_window_has_default_world (self) && self->host->runs_in_background ();
}

static void
background_changed (LoamWindow *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self))
      && !g_settings_get_boolean (self->settings, "run-in-background"))
    gtk_window_destroy (GTK_WINDOW (self));
}

/* Callbacks from the session */

static void
world_opened (const LoamCamera *camera, gpointer data)
{
  LoamWindow *self = data;

  self->workspace = loam_workspace_new (self->session, camera, self->flags & LOAM_SESSION_SAFE);
  adw_toast_overlay_set_child (self->toast_overlay, GTK_WIDGET (self->workspace));
  loam_workspace_share_actions (self->workspace, GTK_WIDGET (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->workspace));
  if (self->path)
    loam_recent_add (self->path);
}

/* Also names the window after the world. */
static void
set_path (LoamWindow *self, const char *path)
{
  g_autofree char *title = path ? loam_world_name (path) : g_strdup (_ ("Scratch World"));

  loam_set_string (&self->path, path);
  gtk_window_set_title (GTK_WINDOW (self), title);
}

static void open_world (LoamWindow *self, LoamSessionFlags flags);

static void
open_adopted_world (LoamWindow *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = loam_adopt_world (GTK_WIDGET (self->toast_overlay), self->path, &error);

  if (!path) {
    adw_toast_overlay_set_child (self->toast_overlay, loam_failure_page_new (self->path, error));
    return;
  }
  set_path (self, path);
  open_world (self, self->flags);
}

/* A hidden window just closes if another has the world. Any other failure must be shown. */
static void
world_failed_to_open (const GError *error, gpointer data)
{
  LoamWindow *self = data;
  gboolean hidden = !gtk_widget_get_visible (GTK_WIDGET (self));

  if (g_error_matches (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_IN_USE)
      && (hidden
          || loam_present_window (
              self->path, self->activation ? self->activation : &(LoamActivation){ 0 }, NULL))) {
    gtk_window_destroy (GTK_WINDOW (self));
  } else if (g_error_matches (error, LOAM_STORE_ERROR, LOAM_STORE_ERROR_SANDBOX)
             && loam_sandbox_reach (self->path) == LOAM_REACH_PORTAL) {
    open_adopted_world (self);
  } else {
    adw_toast_overlay_set_child (self->toast_overlay, loam_failure_page_new (self->path, error));
    gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  }
}

static void
cards_changed (GPtrArray *changed, GArray *removed, gpointer data)
{
  LoamWindow *self = data;

  loam_workspace_update (self->workspace, changed, removed);
  if (!self->has_cards && (self->flags & LOAM_SESSION_SAFE) == 0)
    loam_workspace_restore_card_windows (self->workspace);
  self->has_cards = TRUE;
  if (self->activation)
    run_activation (self);
}

static void
show_toast (const char *text, gint64 action, gpointer data)
{
  LoamWindow *self = data;

  loam_toast_show (self->workspace ? loam_workspace_get_in_use (self->workspace)
                                   : GTK_WIDGET (self->toast_overlay),
                   &(LoamToast){ text, .undo = action });
}

static void
notify (gint64 card, const char *text, gpointer data)
{
  LoamWindow *self = data;

  loam_notify_for_card (self->path, card, loam_workspace_get_card_title (self->workspace, card),
                        text);
}

static void
reveal (gint64 card, gpointer data)
{
  gtk_widget_activate_action (data, "world.reveal", "x", card);
}

static void
copy_text (const char *text, gpointer data)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (data), text);
}

static void
play (gint64 card, GBytes *score, gpointer data)
{
  loam_workspace_play (LOAM_WINDOW (data)->workspace, card, score);
}

static void
present (const LoamActivation *activation, gpointer data)
{
  loam_window_present (data, activation);
}

static void
history_changed (gpointer data)
{
  loam_workspace_refresh_history (LOAM_WINDOW (data)->workspace);
}

static void
show_questions (GPtrArray *questions, gpointer data)
{
  LoamWindow *self = data;
  LoamQuestion *first = questions->len > 0 ? questions->pdata[0] : NULL;

  loam_workspace_show_questions (self->workspace, questions);
  if (first == self->question)
    return;
  g_clear_pointer (&self->question, loam_question_unref);
  self->question = first ? loam_question_ref (first) : NULL;
  update_question_notice (self);
}

static void
reload (gpointer data)
{
  LoamWindow *self = data;

  self->reload = 0;
  open_world (self, self->flags | LOAM_SESSION_ARRIVED);
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    show_toast (_ ("Updated with changes made elsewhere"), 0, self);
  else
    visibility_changed (self);
}

static void
follow_world (LoamWindow *self, gboolean is_old_path_gone)
{
  g_autofree char *old_path = g_steal_pointer (&self->path);

  set_path (self, loam_session_get_path (self->session));
  if (is_old_path_gone)
    loam_recent_remove (old_path);
  loam_recent_add (self->path);
}

/* Text that is still being typed makes this version differ from the newer one after all. The world
 * then keeps both, and that event cancels the reload. */
static void
file_changed (LoamFileEvent event, const char *text, gpointer data)
{
  LoamWindow *self = data;

  g_clear_handle_id (&self->reload, g_source_remove);
  if (event == LOAM_FILE_SUPERSEDED) {
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
    self->reload = g_timeout_add_once (RELOAD_DELAY_MS, reload, self);
    return;
  }
  if (event != LOAM_FILE_LOST)
    follow_world (self, event != LOAM_FILE_REPLACED);
  if (event == LOAM_FILE_MOVED) {
    show_toast (text, 0, self);
    return;
  }
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  loam_compat_alert (GTK_WIDGET (self),
                     event == LOAM_FILE_REPLACED  ? _ ("Both Versions Kept")
                     : event == LOAM_FILE_DELETED ? _ ("World Saved Under a New Name")
                                                  : _ ("Cannot Save the World"),
                     text);
}

static const LoamSessionListener listener = {
  .opened = world_opened,
  .open_failed = world_failed_to_open,
  .cards = cards_changed,
  .toast = show_toast,
  .notify = notify,
  .reveal = reveal,
  .clipboard = copy_text,
  .sound = play,
  .present = present,
  .history_changed = history_changed,
  .questions = show_questions,
  .file_changed = file_changed,
};

/* Opening and closing */

static gboolean
allows_clients (LoamWindow *self)
{
  return (self->flags & LOAM_SESSION_ALLOW_CLIENTS)
         || g_settings_get_boolean (self->settings, "allow-clients");
}

static void
allow_clients_changed (LoamWindow *self)
{
  if (self->workspace)
    loam_session_set_allow_clients (self->session, allows_clients (self));
}

/* The workspace goes first: a field that loses the focus still has its text to send. */
static void
close_world (LoamWindow *self)
{
  g_clear_handle_id (&self->reload, g_source_remove);
  self->has_cards = FALSE;
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  if (self->workspace)
    loam_workspace_close (g_steal_pointer (&self->workspace), GTK_WIDGET (self));
  adw_toast_overlay_set_child (self->toast_overlay, NULL);
  g_clear_pointer (&self->session, loam_session_free);
  g_clear_pointer (&self->question, loam_question_unref);
  update_question_notice (self);
}

static void
open_world (LoamWindow *self, LoamSessionFlags flags)
{
  close_world (self);
  self->flags = flags & ~LOAM_SESSION_ARRIVED;
  self->session = g_steal_pointer (&self->early);
  if (!self->session)
    self->session = loam_session_new (
        self->path, flags | (allows_clients (self) ? LOAM_SESSION_ALLOW_CLIENTS : 0), NULL, NULL);
  loam_session_listen (self->session, &listener, self);
}

/* The parameter says how: "again", "safe" or "normal". */
static void
reopen (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamWindow *self = data;
  const char *how = g_variant_get_string (parameter, NULL);

  if (g_str_equal (how, "safe"))
    open_world (self, self->flags | LOAM_SESSION_SAFE);
  else if (g_str_equal (how, "normal"))
    open_world (self, (self->flags & ~LOAM_SESSION_SAFE) | LOAM_SESSION_DESPITE_CRASH);
  else
    open_world (self, self->flags);
}

static void
restore_backup (GSimpleAction *action, GVariant *backup, gpointer data)
{
  LoamWindow *self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *set_aside = NULL, *name = NULL, *text = NULL;

  if (!loam_backup_restore (self->path, g_variant_get_bytestring (backup), &set_aside, &error)) {
    loam_compat_alert (GTK_WIDGET (self), _ ("Cannot Restore the Backup"), error->message);
    return;
  }
  open_world (self, self->flags);
  if (!set_aside)
    return;
  name = g_filename_display_basename (set_aside);
  text = g_strdup_printf (_ ("Backup restored. The damaged file is kept as “%s”."), name);
  show_toast (text, 0, self);
}

/* Other worlds */

/* A window that failed to open its own world is replaced by the new one. */
static void
switch_to (LoamWindow *self, const char *path)
{
  GtkWindow *other = self->host->open_world (path);

  if (!self->workspace && other != GTK_WINDOW (self))
    gtk_window_destroy (GTK_WINDOW (self));
}

static void
world_chosen (GtkWidget *self, GFile *file)
{
  const char *path = g_file_peek_path (file);

  if (!path)
    show_toast (_ ("A world must be a file on this computer"), 0, self);
  else
    switch_to (LOAM_WINDOW (self), path);
}

static void
new_world_chosen (GtkWidget *self, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *full = g_strconcat (uri, g_str_has_suffix (uri, ".loam") ? "" : ".loam", NULL);
  g_autoptr (GFile) world = g_file_new_for_uri (full);

  if (g_file_query_exists (world, NULL))
    loam_compat_alert (self, _ ("That World Already Exists"),
                       _ ("Loam never replaces a world. Open it, or choose another name."));
  else
    world_chosen (self, world);
}

static void
choose_new_world (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  loam_compat_choose (self, LOAM_CHOOSE_NEW_WORLD, _ ("New World"), _ ("Untitled.loam"),
                      new_world_chosen);
}

static void
choose_world (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  loam_compat_choose (self, LOAM_CHOOSE_WORLD, _ ("Open World"), NULL, world_chosen);
}

static void
update_recent_menu (LoamWindow *self)
{
  loam_recent_fill_menu (self->recent_menu, self->path);
}

static void
open_recent (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamWindow *self = data;
  const char *path = g_variant_get_bytestring (parameter);

  /* Opening would make an empty world in its place. */
  if (g_file_test (path, G_FILE_TEST_EXISTS))
    switch_to (self, path);
  else
    show_toast (_ ("That world has been moved or deleted, or its disk is not connected"), 0, self);
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  loam_preferences_show (self);
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  loam_shortcuts_window_show (self);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  loam_compat_show_about (self);
}

const char *
loam_window_get_path (LoamWindow *self)
{
  return self->path;
}

gboolean
loam_window_has_default_world (LoamWindow *self)
{
  g_autofree char *path = loam_world_full_path (NULL);

  return g_strcmp0 (self->path, path) == 0;
}

LoamSession *
loam_window_get_session (LoamWindow *self)
{
  return self->workspace ? self->session : NULL;
}

static void
restore_size (LoamWindow *self)
{
  int width, height;

  g_settings_get (self->settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (self->settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

/* A window that only hides lives on, and an edit in it is finished by losing the focus. */
static gboolean
loam_window_close_request (GtkWindow *window)
{
  gtk_window_set_hide_on_close (window, stays_in_background (LOAM_WINDOW (window)));
  if (loam_widget_is_typing (GTK_WIDGET (window)))
    gtk_window_set_focus (window, NULL);
  return GTK_WINDOW_CLASS (loam_window_parent_class)->close_request (window);
}

/* However the window ends, it passes through here while its children are still whole. */
static void
loam_window_unrealize (GtkWidget *widget)
{
  LoamWindow *self = LOAM_WINDOW (widget);
  int width, height;

  close_world (self);
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
  GTK_WIDGET_CLASS (loam_window_parent_class)->unrealize (widget);
}

static void
loam_window_finalize (GObject *object)
{
  LoamWindow *self = LOAM_WINDOW (object);

  g_clear_object (&self->settings);
  g_free (self->path);
  g_clear_pointer (&self->activation, loam_activation_free);
  G_OBJECT_CLASS (loam_window_parent_class)->finalize (object);
}

static void
loam_window_class_init (LoamWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = loam_window_close_request;
  widget_class->unrealize = loam_window_unrealize;
  loam_widget_class_set_template (widget_class, "/window/window.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, LoamWindow, toast_overlay);
  gtk_widget_class_bind_template_child (widget_class, LoamWindow, recent_menu);
}

static void
loam_window_init (LoamWindow *self)
{
  static const GActionEntry actions[] = {
    { "reopen", reopen, "s" },
    { "restore-backup", restore_backup, "ay" },
    { "new-world", choose_new_world },
    { "open-world", choose_world },
    { "open-recent", open_recent, "ay" },
    { "preferences", show_preferences },
    { "shortcuts", show_shortcuts },
    { "about", show_about },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  adw_application_window_set_content (
      ADW_APPLICATION_WINDOW (self),
      loam_compat_toolbar_view_new (self->header_bar, GTK_WIDGET (self->toast_overlay)));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  loam_shortcuts_add_editing (GTK_WIDGET (self));
}

LoamWindow *
loam_window_new (const LoamWindowHost *host, const char *path, LoamSessionFlags flags,
                 LoamSession *session)
{
  LoamWindow *self =
      g_object_new (LOAM_TYPE_WINDOW, "application", g_application_get_default (), NULL);

  self->host = host;
  self->early = session;
  set_path (self, path);
  self->settings = g_object_ref (loam_settings_get ());
  g_signal_connect_object (self->settings, "changed::allow-clients",
                           G_CALLBACK (allow_clients_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::recent-worlds",
                           G_CALLBACK (update_recent_menu), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::run-in-background",
                           G_CALLBACK (background_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::visible", G_CALLBACK (visibility_changed), NULL);
  open_world (self, flags);
  restore_size (self);
  update_recent_menu (self);
  return self;
}
