/* Going from place to place, and following what others do to the place where the browser is. */
#include <glib/gi18n.h>

#include "base/toasts.h"
#include "ide/browser/browser-private.h"

#define MAX_TRAIL_LENGTH 100

static const char class_template[] = "\"\n%s\n\"\nClass {\n\t#name : 'MyCard',\n"
                                     "\t#superclass : 'AgentWidget',\n\t#instVars : [ ],\n"
                                     "\t#package : 'World'\n}";

/* The editor */

static char *
make_source (LoamBrowser *self)
{
  if (*self->place.class_name == '\0')
    /* Translators: the comment of a new class, to be replaced. It must have no straight double
     * quote. */
    return g_strdup_printf (class_template, _ ("What this class is for."));
  return g_strdup (g_strcmp0 (self->place.selector, "") == 0 ? "" : self->page->source);
}

static void
show_warnings (LoamBrowser *self)
{
  g_autoptr (GString) digest = g_string_new (NULL);

  for (guint i = 0; i < self->page->warnings->len; i++)
    g_string_append (digest, ((LoamCodeProblem *) self->page->warnings->pdata[i])->message);
  if (g_strcmp0 (digest->str, self->shown_warnings) != 0)
    loam_code_editor_show_problems (self->editor, self->page->warnings);
  loam_set_string (&self->shown_warnings, digest->str);
}

/* A draft always wins over what the world has. */
static void
show_source (LoamBrowser *self)
{
  g_autofree char *shown = loam_code_editor_dup_text (self->editor);
  const LoamDraft *draft = loam_browser_get_draft (self);
  const char *text;

  loam_take_string (&self->source, make_source (self));
  if (draft && g_strcmp0 (draft->text, self->source) == 0) {
    loam_drafts_set (self->drafts, LOAM_PLACE_OF (&self->place), NULL, NULL);
    draft = NULL;
  }
  text = draft ? draft->text : self->source;
  if (g_strcmp0 (text, shown) != 0) {
    loam_code_editor_set_text (self->editor, text ? text : "");
    g_clear_pointer (&self->shown_warnings, g_free);
  }
  loam_code_editor_set_read_only (self->editor, self->page->is_kernel && !draft);
  if (!draft)
    show_warnings (self);
}

/* Arriving */

static void
leave_trail (LoamBrowser *self)
{
  LoamCodePlace left = { NULL };

  if (!self->source || self->goal.is_going_back)
    return;
  loam_code_place_set (&left, LOAM_PLACE_OF (&self->place));
  g_array_append_val (self->trail, left);
  if (self->trail->len > MAX_TRAIL_LENGTH)
    g_array_remove_index (self->trail, 0);
}

static void
move_to_goal (LoamBrowser *self)
{
  leave_trail (self);
  loam_code_place_set (&self->place, LOAM_PLACE_OF (&self->goal.place));
  loam_code_editor_set_scope (self->editor, self->place.class_name, NULL);
  g_object_set (self->editor, "is-method", self->place.selector != NULL, NULL);
  loam_code_editor_clear_problems (self->editor);
  g_clear_pointer (&self->shown_warnings, g_free);
  g_clear_pointer (&self->shown_versions, g_free);
  gtk_widget_set_visible (self->protocol_bar, FALSE);
}

static void
arrive (LoamBrowser *self, LoamCodePage *page)
{
  LoamBrowserGoal *goal = &self->goal;
  gboolean moves = !loam_code_place_is (&self->place, LOAM_PLACE_OF (&goal->place));

  if (moves)
    move_to_goal (self);
  g_clear_pointer (&self->page, loam_code_page_free);
  self->page = page;
  show_source (self);
  if (moves || goal->takes_focus)
    gtk_toggle_button_set_active (self->versions_button, FALSE);
  loam_browser_update (self);
  if ((moves || goal->end > 0) && !loam_browser_get_draft (self))
    loam_code_editor_highlight (self->editor, goal->start, goal->end);
  if (goal->takes_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  *goal = (LoamBrowserGoal){ goal->place };
}

static const char *
find_main_method (const LoamCodePage *page, const char *class_name)
{
  static const char *const selectors[] = { "renderOn:", "run" };

  for (guint i = 0; i < G_N_ELEMENTS (selectors); i++)
    for (guint j = 0; j < page->methods->len; j++) {
      const LoamCodeEntry *method = page->methods->pdata[j];

      if (loam_code_place_is (&(LoamCodePlace){ LOAM_PLACE_OF (method) }, class_name, selectors[i]))
        return selectors[i];
    }
  return NULL;
}

/* Answers whether the page redirected to a better goal. Without a goal, the browser starts at an
 * unsaved edit, or else at the world's first class. */
static gboolean
redirect (LoamBrowser *self, const LoamCodePage *page)
{
  LoamBrowserGoal *goal = &self->goal;
  GPtrArray *drafts = loam_drafts_get_all (self->drafts);
  const LoamCodeEntry *first = page->classes->pdata[0];

  if (goal->seeks_main)
    loam_code_place_set (&goal->place, goal->place.class_name,
                         find_main_method (page, goal->place.class_name));
  else if (!goal->place.class_name && drafts->len > 0)
    loam_code_place_set (&goal->place, LOAM_PLACE_OF ((LoamDraft *) drafts->pdata[0]));
  else if (!goal->place.class_name)
    loam_code_place_set (&goal->place, first->is_kernel ? "AgentWidget" : first->class_name, NULL);
  else
    return FALSE;
  goal->seeks_main = FALSE;
  return TRUE;
}

static void
page_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamBrowser) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamCodePage) page = loam_session_finish (result, &error);

  if (--self->n_unanswered > 0 || !loam_ide_page_get_session (self))
    return;
  if (!page)
    loam_toast_show_text (GTK_WIDGET (self), error->message);
  else if (redirect (self, page))
    loam_browser_refresh (self);
  else
    arrive (self, g_steal_pointer (&page));
}

void
loam_browser_refresh (LoamBrowser *self)
{
  const LoamCodePlace *place = &self->goal.place;

  self->n_unanswered++;
  loam_session_browse (loam_ide_page_get_session (self), place->class_name ? place->class_name : "",
                       place->selector, page_read, g_object_ref (self));
}

/* Setting out */

void
loam_browser_go (LoamBrowser *self, const LoamBrowserGoal *goal)
{
  LoamCodePlace place = self->goal.place;

  loam_code_place_set (&place, LOAM_PLACE_OF (&goal->place));
  self->goal = *goal;
  self->goal.place = place;
  loam_browser_refresh (self);
}

void
loam_browser_go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LoamBrowser *self = LOAM_BROWSER (widget);
  guint last = self->trail->len - 1;

  if (self->trail->len == 0)
    return;
  loam_browser_go (self, &(LoamBrowserGoal){ g_array_index (self->trail, LoamCodePlace, last),
                                             .is_going_back = TRUE });
  g_array_remove_index (self->trail, last);
}

void
loam_browser_show (LoamBrowser *self, const char *class_name, const char *selector)
{
  loam_browser_close_results (self);
  loam_browser_go (
      self, &(LoamBrowserGoal){ { (char *) class_name, (char *) selector }, .takes_focus = TRUE });
}

void
loam_browser_show_card_class (LoamBrowser *self, const char *class_name)
{
  loam_browser_show (self, class_name, NULL);
  self->goal.seeks_main = TRUE;
}
