#include <glib/gi18n.h>

#include "base/toasts.h"
#include "base/util.h"
#include "history/byline.h"
#include "ide/browser/browser-private.h"
#include "ide/browser/versions.h"

/* A card that animates changes the world in every frame, and the code hardly ever changes with it.
 */
#define REFRESH_DELAY_MS 250

G_DEFINE_FINAL_TYPE (LoamBrowser, loam_browser, LOAM_TYPE_IDE_PAGE)

/* The header and the notices */

static const LoamCodeChange *
get_current_version (LoamBrowser *self)
{
  int index = self->page->current_version;

  return index >= 0 ? self->page->versions->pdata[index] : NULL;
}

static char *
make_subtitle (LoamBrowser *self)
{
  const LoamCodeChange *version = get_current_version (self);
  g_autofree char *byline = version ? loam_byline_new (version->actor, version->time) : NULL;

  if (self->page->is_kernel)
    return g_strdup (_ ("Part of the kernel, and read-only"));
  if (g_strcmp0 (self->place.selector, "") == 0)
    return g_strdup (_ ("Begin with its selector and arguments"));
  if (version && g_str_equal (version->actor, LOAM_ACTOR_REQUEST))
    return g_strdup_printf ("%s · %s", byline, version->summary);
  return g_steal_pointer (&byline);
}

static void
update_header (LoamBrowser *self)
{
  g_autofree char *title = loam_browser_name_place (LOAM_PLACE_OF (&self->place));
  g_autofree char *subtitle = make_subtitle (self);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->subtitle, subtitle ? subtitle : "");
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle), subtitle != NULL);
  gtk_widget_set_visible (self->unsaved_mark, loam_browser_get_draft (self) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->versions_button), !self->page->is_kernel);
  gtk_widget_set_sensitive (GTK_WIDGET (self->versions_button), self->page->versions->len > 0);
}

static const char *
describe_conflict (LoamBrowser *self)
{
  const LoamCodeChange *version = get_current_version (self);

  if (!self->source)
    return _ ("This was removed while you were editing it. Your text is kept.");
  if (version && g_str_equal (version->actor, LOAM_ACTOR_REQUEST))
    return _ ("The model changed this while you were editing it. If you save, its text stays in "
              "Versions.");
  return _ (
      "This was changed while you were editing it. If you save, the other text stays in Versions.");
}

static void
update_notices (LoamBrowser *self)
{
  const LoamDraft *draft = loam_browser_get_draft (self);
  const char *slot = !draft ? loam_browser_get_missing_slot (self) : NULL;
  g_autofree char *question =
      g_strdup_printf (_ ("Should “%s” be a slot of this class?"), slot ? slot : "");

  gtk_label_set_text (self->conflict_label, describe_conflict (self));
  gtk_widget_set_visible (self->conflict_bar, draft && g_strcmp0 (draft->base, self->source) != 0);
  gtk_label_set_text (self->slot_label, question);
  gtk_widget_set_visible (self->slot_bar, slot != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "browser.add-slot", slot != NULL);
}

static gboolean
is_kernel_class (LoamBrowser *self)
{
  g_autofree char *name = loam_dup_instance_side (self->place.class_name);

  for (guint i = 0; i < self->page->classes->len; i++) {
    const LoamCodeEntry *entry = self->page->classes->pdata[i];

    if (entry->is_kernel && g_str_equal (entry->class_name, name))
      return TRUE;
  }
  return FALSE;
}

/* Before the first page has come, none of them is enabled. */
static void
update_actions (LoamBrowser *self)
{
  const LoamCodePage *page = self->page;
  gboolean is_unsaved = page && loam_browser_get_draft (self);
  gboolean has_class = page && page->has_class;
  gboolean is_method = page && page->protocol;
  gboolean can_save = is_unsaved || g_strcmp0 (self->place.class_name, "") == 0;
  const struct {
    const char *name;
    gboolean is_enabled;
  } actions[] = {
    { "browser.back", self->trail->len > 0 },
    { "browser.save", can_save },
    { "browser.discard", is_unsaved },
    { "browser.new-method", has_class },
    { "browser.senders", is_method },
    { "browser.implementors", is_method },
    { "browser.references", has_class },
    { "browser.run-tests", has_class && page->has_tests && !self->is_testing },
    { "browser.ask-protocol", is_method && !page->is_kernel },
    { "browser.remove-method", is_method && !page->is_kernel },
    { "browser.remove-class", has_class && !is_kernel_class (self) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), actions[i].name, actions[i].is_enabled);
  gtk_widget_set_visible (self->save_button, can_save);
}

static void
update_versions (LoamBrowser *self)
{
  g_autofree char *digest =
      g_strdup_printf ("%u %d", self->page->versions->len, self->page->current_version);

  if (g_strcmp0 (digest, self->shown_versions) != 0)
    adw_bin_set_child (self->versions, loam_versions_new (self->page));
  loam_set_string (&self->shown_versions, digest);
}

static void
update_view (LoamBrowser *self)
{
  if (!self->page || !self->drafts)
    return;
  if (gtk_toggle_button_get_active (self->versions_button)) {
    update_versions (self);
    gtk_stack_set_visible_child_name (self->views, "versions");
  } else {
    gtk_stack_set_visible_child_name (
        self->views, self->source || loam_browser_get_draft (self) ? "editor" : "gone");
  }
}

void
loam_browser_update (LoamBrowser *self)
{
  loam_browser_update_lists (self);
  update_header (self);
  update_notices (self);
  update_actions (self);
  update_view (self);
}

/* What the user does */

static void
entry_chosen (LoamBrowser *self, const LoamCodeEntry *entry)
{
  if (loam_ide_page_get_session (self))
    loam_browser_go (self,
                     &(LoamBrowserGoal){ { LOAM_PLACE_OF (entry) }, entry->start, entry->end });
}

static void
search_activated (LoamBrowser *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->results));
}

static void
search_stopped (LoamBrowser *self)
{
  loam_browser_close_results (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
protocol_entered (LoamBrowser *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "browser.end-protocol", "b", TRUE);
}

static void
compare (LoamBrowser *self)
{
  gtk_toggle_button_set_active (self->versions_button,
                                !gtk_toggle_button_get_active (self->versions_button));
}

/* The world */

static void
drafts_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamBrowser) self = data;
  g_autoptr (GPtrArray) stored = loam_finish_or_toast (self, result);

  if (self->drafts && stored)
    loam_drafts_adopt (self->drafts, g_steal_pointer (&stored));
}

/* The lists get their share of whatever height there is. */
static gboolean
divide (GtkWidget *paned, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_height (paned) == 0)
    return G_SOURCE_CONTINUE;
  gtk_paned_set_position (GTK_PANED (paned), gtk_widget_get_height (paned) * 36 / 100);
  return G_SOURCE_REMOVE;
}

static void
loam_browser_opened (LoamIdePage *tool)
{
  LoamBrowser *self = LOAM_BROWSER (tool);

  self->drafts = loam_drafts_new (loam_ide_page_get_session (tool));
  loam_session_list_drafts (loam_ide_page_get_session (tool), drafts_listed, g_object_ref (self));
  loam_browser_refresh (self);
  gtk_widget_add_tick_callback (GTK_WIDGET (self->paned), divide, NULL, NULL);
}

static gboolean
refresh_when_due (gpointer data)
{
  LoamBrowser *self = data;

  /* The world is busy, so do not queue another refresh. */
  if (self->n_unanswered > 0)
    return G_SOURCE_CONTINUE;
  self->refresh_timer = 0;
  loam_browser_refresh (self);
  return G_SOURCE_REMOVE;
}

static void
loam_browser_world_changed (LoamIdePage *tool)
{
  LoamBrowser *self = LOAM_BROWSER (tool);

  if (self->refresh_timer == 0)
    self->refresh_timer = g_timeout_add (REFRESH_DELAY_MS, refresh_when_due, self);
}

static void
loam_browser_closing (LoamIdePage *tool)
{
  LoamBrowser *self = LOAM_BROWSER (tool);

  g_clear_handle_id (&self->refresh_timer, g_source_remove);
  g_clear_pointer (&self->drafts, loam_drafts_free);
}

/* The type */

static gboolean
loam_browser_grab_focus (GtkWidget *widget)
{
  LoamBrowser *self = LOAM_BROWSER (widget);

  if (gtk_stack_get_visible_child (self->views) == GTK_WIDGET (self->editor))
    return gtk_widget_grab_focus (GTK_WIDGET (self->editor));
  return gtk_widget_grab_focus (GTK_WIDGET (self->search_entry));
}

static void
loam_browser_finalize (GObject *object)
{
  LoamBrowser *self = LOAM_BROWSER (object);

  loam_code_place_clear (&self->goal.place);
  loam_code_place_clear (&self->place);
  g_array_unref (self->trail);
  g_clear_pointer (&self->page, loam_code_page_free);
  g_free (self->source);
  g_free (self->shown_warnings);
  g_free (self->shown_versions);
  G_OBJECT_CLASS (loam_browser_parent_class)->finalize (object);
}

static void
bind_template (GtkWidgetClass *klass)
{
  g_type_ensure (LOAM_TYPE_CODE_EDITOR);
  g_type_ensure (LOAM_TYPE_CODE_LIST);
  loam_widget_class_set_template (klass, "/ide/browser/browser.ui");
  gtk_widget_class_bind_template_child (klass, LoamBrowser, search_entry);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, drafts_button);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, paned);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, lists);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, classes);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, methods);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, results_title);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, stop_button);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, results);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, title);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, subtitle);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, unsaved_mark);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, save_button);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, versions_button);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, protocol_bar);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, protocol_entry);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, conflict_bar);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, conflict_label);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, slot_bar);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, slot_label);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, views);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, editor);
  gtk_widget_class_bind_template_child (klass, LoamBrowser, versions);
  gtk_widget_class_bind_template_callback (klass, entry_chosen);
  gtk_widget_class_bind_template_callback (klass, search_activated);
  gtk_widget_class_bind_template_callback (klass, search_stopped);
  gtk_widget_class_bind_template_callback (klass, protocol_entered);
  gtk_widget_class_bind_template_callback (klass, compare);
  gtk_widget_class_bind_template_callback (klass, update_view);
  gtk_widget_class_bind_template_callback (klass, loam_browser_search_changed);
  gtk_widget_class_bind_template_callback (klass, loam_browser_text_edited);
}

static void
loam_browser_class_init (LoamBrowserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_browser_finalize;
  widget_class->grab_focus = loam_browser_grab_focus;
  LOAM_IDE_PAGE_CLASS (klass)->opened = loam_browser_opened;
  LOAM_IDE_PAGE_CLASS (klass)->world_changed = loam_browser_world_changed;
  LOAM_IDE_PAGE_CLASS (klass)->closing = loam_browser_closing;
  bind_template (widget_class);
  loam_browser_install_edit_actions (widget_class);
  loam_browser_install_search_actions (widget_class);
  gtk_widget_class_install_action (widget_class, "browser.back", NULL, loam_browser_go_back);
}

static gboolean
go_back (GtkWidget *self, GVariant *arguments, gpointer data)
{
  gtk_widget_activate_action (self, "browser.back", NULL);
  return TRUE;
}

static void
loam_browser_init (LoamBrowser *self)
{
  self->trail = loam_array_new (sizeof (LoamCodePlace), (GDestroyNotify) loam_code_place_clear);
  gtk_widget_init_template (GTK_WIDGET (self));
  /* The editor would take Alt+Left first, and move a word with it. */
  loam_widget_capture_key (self, GDK_KEY_Left, GDK_ALT_MASK, go_back, NULL);
  update_actions (self);
}
