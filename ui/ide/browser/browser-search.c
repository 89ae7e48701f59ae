/* What takes the place of the classes and methods for a while: matches, the outcome of tests, and
 * the unsaved edits. */
#include <glib/gi18n.h>

#include "base/toasts.h"
#include "ide/browser/browser-private.h"

typedef struct {
  LoamBrowser *browser;
  guint serial;
} PendingSearch;

static PendingSearch *
pending_search_new (LoamBrowser *self)
{
  return g_memdup2 (&(PendingSearch){ g_object_ref (self), ++self->search_serial },
                    sizeof (PendingSearch));
}

static void
pending_search_free (PendingSearch *pending)
{
  g_object_unref (pending->browser);
  g_free (pending);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PendingSearch, pending_search_free)

static gboolean
is_still_wanted (const PendingSearch *pending)
{
  return loam_ide_page_get_session (pending->browser)
         && pending->serial == pending->browser->search_serial;
}

static void
show_results (LoamBrowser *self, const char *title)
{
  self->shows_drafts = FALSE;
  gtk_label_set_text (self->results_title, title);
  gtk_stack_set_visible_child_name (self->lists, "results");
}

void
loam_browser_close_results (LoamBrowser *self)
{
  gboolean had_focus = loam_widget_contains_focus (GTK_WIDGET (self->lists));

  self->search_serial++;
  self->shows_drafts = FALSE;
  g_signal_handlers_block_by_func (self->search_entry, loam_browser_search_changed, self);
  gtk_editable_set_text (self->search_entry, "");
  g_signal_handlers_unblock_by_func (self->search_entry, loam_browser_search_changed, self);
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_stack_set_visible_child_name (self->lists, "code");
}

static void
add_entries (LoamBrowser *self, GPtrArray *entries)
{
  for (guint i = 0; i < entries->len; i++) {
    const LoamCodeEntry *entry = entries->pdata[i];
    g_autofree char *name = loam_browser_name_place (LOAM_PLACE_OF (entry));

    if (entry->is_kernel && (i == 0 || !((LoamCodeEntry *) entries->pdata[i - 1])->is_kernel))
      loam_code_list_add_heading (self->results, _ ("In the Kernel"), NULL, FALSE);
    loam_code_list_add (self->results, entry, name, FALSE);
  }
}

/* Searching */

static char *
make_title (const LoamCodeMatches *matches)
{
  guint count = matches->entries->len + matches->n_left_out;

  switch (matches->kind) {
  case LOAM_FIND_IMPLEMENTORS:
    return g_strdup_printf (ngettext ("%u implementor of %s", "%u implementors of %s", count),
                            count, matches->name);
  case LOAM_FIND_SENDERS:
    return g_strdup_printf (ngettext ("%u sender of %s", "%u senders of %s", count), count,
                            matches->name);
  case LOAM_FIND_REFERENCES:
    return g_strdup_printf (ngettext ("%u reference to %s", "%u references to %s", count), count,
                            matches->name);
  case LOAM_FIND_TEXT:
  default:
    return g_strdup_printf (ngettext ("%u match for “%s”", "%u matches for “%s”", count), count,
                            matches->name);
  }
}

static void
list_matches (LoamBrowser *self, const LoamCodeMatches *matches)
{
  guint rest = matches->n_left_out;
  g_autofree char *title = make_title (matches);
  g_autofree char *more =
      g_strdup_printf (ngettext ("%u more is not shown", "%u more are not shown", rest), rest);

  loam_code_list_begin (self->results);
  add_entries (self, matches->entries);
  if (rest > 0)
    loam_code_list_add_heading (self->results, more, NULL, TRUE);
  loam_code_list_end (self->results);
  show_results (self, title);
}

static void
found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (PendingSearch) pending = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamCodeMatches) matches = loam_session_finish (result, &error);
  LoamBrowser *self = pending->browser;
  const LoamCodeEntry *only;

  if (!is_still_wanted (pending))
    return;
  if (!matches || !matches->name) {
    loam_toast_show_text (GTK_WIDGET (self),
                          error ? error->message
                                : _ ("Put the cursor on a name or a message first"));
    return;
  }
  only = matches->entries->len == 1 ? matches->entries->pdata[0] : NULL;
  if (matches->kind == LOAM_FIND_IMPLEMENTORS && only
      && !loam_code_place_is (&self->place, LOAM_PLACE_OF (only)))
    loam_browser_show (self, LOAM_PLACE_OF (only));
  else
    list_matches (self, matches);
}

void
loam_browser_find (LoamBrowser *self, const LoamCodeQuery *query)
{
  loam_session_find_code (loam_ide_page_get_session (self), query, found,
                          pending_search_new (self));
}

void
loam_browser_search_changed (LoamBrowser *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->search_entry)));

  if (!loam_ide_page_get_session (self))
    return;
  if (*text != '\0')
    loam_browser_find (self, &(LoamCodeQuery){ LOAM_FIND_TEXT, .text = text });
  else if (*gtk_editable_get_text (self->search_entry) == '\0')
    loam_browser_close_results (self);
}

void
loam_browser_focus_search (LoamBrowser *self)
{
  self->goal.takes_focus = FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (self->search_entry));
  gtk_editable_select_region (self->search_entry, 0, -1);
}

static void
find_method (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LoamBrowser *self = LOAM_BROWSER (widget);
  LoamFindKind kind =
      g_str_equal (action, "browser.senders") ? LOAM_FIND_SENDERS : LOAM_FIND_IMPLEMENTORS;

  loam_browser_find (self, &(LoamCodeQuery){ kind, .text = self->place.selector });
}

static void
find_references (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LoamBrowser *self = LOAM_BROWSER (widget);
  g_autofree char *name = loam_dup_instance_side (self->place.class_name);

  loam_browser_find (self, &(LoamCodeQuery){ LOAM_FIND_REFERENCES, .text = name });
}

/* Tests */

static void
add_tests (LoamBrowser *self, GPtrArray *tests, const char *title, const char *icon)
{
  if (tests->len > 0)
    loam_code_list_add_heading (self->results, title, icon, FALSE);
  add_entries (self, tests);
}

static void
list_tests (LoamBrowser *self, const LoamTestResults *tests)
{
  /* Translators: numbers of tests. */
  g_autofree char *title = g_strdup_printf (
      tests->was_stopped ? _ ("Stopped. Passed: %u. Failed: %u.") : _ ("Passed: %u. Failed: %u."),
      tests->passed->len, tests->failed->len);

  loam_code_list_begin (self->results);
  add_tests (self, tests->failed, C_ ("tests", "Failed"), "dialog-error-symbolic");
  add_tests (self, tests->skipped, C_ ("tests", "Skipped"), NULL);
  add_tests (self, tests->passed, C_ ("tests", "Passed"), "object-select-symbolic");
  loam_code_list_end (self->results);
  show_results (self, title);
}

static void
set_testing (LoamBrowser *self, gboolean is_testing)
{
  self->is_testing = is_testing;
  gtk_widget_set_visible (self->stop_button, is_testing);
  loam_browser_update (self);
}

static void
tested (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (PendingSearch) pending = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamTestResults) tests = loam_session_finish (result, &error);
  LoamBrowser *self = pending->browser;

  if (loam_ide_page_get_session (self))
    set_testing (self, FALSE);
  if (is_still_wanted (pending) && tests)
    list_tests (self, tests);
  else if (is_still_wanted (pending))
    gtk_label_set_text (self->results_title, error->message);
}

static void
run_tests (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LoamBrowser *self = LOAM_BROWSER (widget);

  loam_code_list_begin (self->results);
  loam_code_list_end (self->results);
  show_results (self, _ ("Running tests…"));
  set_testing (self, TRUE);
  loam_session_run_tests (loam_ide_page_get_session (self), self->place.class_name, tested,
                          pending_search_new (self));
}

static void
stop_tests (GtkWidget *widget, const char *action, GVariant *parameter)
{
  loam_session_stop (loam_ide_page_get_session (widget));
}

/* The rest */

static void
show_drafts (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LoamBrowser *self = LOAM_BROWSER (widget);

  self->search_serial++;
  show_results (self, _ ("Unsaved Edits"));
  self->shows_drafts = TRUE;
  loam_browser_update_lists (self);
}

static void
close_results (GtkWidget *widget, const char *action, GVariant *parameter)
{
  loam_browser_close_results (LOAM_BROWSER (widget));
}

void
loam_browser_install_search_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "browser.senders", NULL, find_method);
  gtk_widget_class_install_action (klass, "browser.implementors", NULL, find_method);
  gtk_widget_class_install_action (klass, "browser.references", NULL, find_references);
  gtk_widget_class_install_action (klass, "browser.run-tests", NULL, run_tests);
  gtk_widget_class_install_action (klass, "browser.stop-tests", NULL, stop_tests);
  gtk_widget_class_install_action (klass, "browser.drafts", NULL, show_drafts);
  gtk_widget_class_install_action (klass, "browser.close-results", NULL, close_results);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_t, GDK_CONTROL_MASK, "browser.run-tests",
                                       NULL);
}
