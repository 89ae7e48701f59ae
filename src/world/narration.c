#include "world/narration.h"

#include "loam-text.h"
#include "store/summary.h"
#include "world/deeds.h"
#include "world/entry-names.h"

#include <glib/gi18n.h>

/* A fork may go on for days, and its row should neither grow nor slow it down. */
#define MAX_TURNS 16
#define MAX_TITLE_CHARS 40

typedef struct {
  LoamGesture gesture; /* For code, only its words. */
  GArray *deeds;
  guint n_turns;
  gboolean was_kept;
  gboolean lacks_titles;
} Narration;

typedef struct {
  LoamWorld *world;
  LoamAction *action;
  Narration *narration;
  gboolean may_run_titles;
} Writer;

static void
narration_free (gpointer data)
{
  Narration *self = data;

  g_free (self->gesture.title);
  g_free (self->gesture.words);
  g_free (self->gesture.about);
  g_free (self->gesture.entered);
  g_free (self->gesture.kept_words);
  g_array_unref (self->deeds);
  g_free (self);
}

void
loam_narrate_gesture (LoamAction *action, const LoamGesture *gesture)
{
  Narration self = { *gesture, deeds_new () };

  loam_action_set_narration (action, g_memdup2 (&self, sizeof self), narration_free);
  loam_action_set_summary (action, gesture->words);
  if (gesture->card != 0)
    loam_action_add_quoted_card (action, gesture->card);
}

void
loam_narrate_code (LoamAction *action, const char *words, const char *code)
{
  loam_action_set_code (action, code);
  loam_narrate_gesture (action,
                        &(LoamGesture){ .words = g_strdup (words), .telling = LOAM_TELL_EFFECT });
}

/* ---- Clauses. Each is NULL if there is nothing of its kind to tell. ---- */

static char *
title_of (Writer *self, gint64 card)
{
  g_autofree char *title = NULL;

  if (card == self->narration->gesture.card)
    return g_strdup (self->narration->gesture.title);
  loam_action_add_quoted_card (self->action, card);
  self->narration->lacks_titles = !self->may_run_titles;
  title = self->may_run_titles ? loam_world_card_title (self->world, card)
                               : loam_world_card_default_title (self->world, card);
  return loam_text_shorten_line (title, MAX_TITLE_CHARS);
}

static char *
name_deed (Writer *self, const Deed *deed)
{
  g_autofree char *title = deed->kind == DEED_CODE ? NULL : title_of (self, deed->card);

  return title ? loam_quote (title) : g_strdup (deed->name);
}

/* The deeds of a kind, with each card or class once. */
static GPtrArray *
select_deeds (Writer *self, DeedKind kind)
{
  GArray *deeds = self->narration->deeds;
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *selected = g_ptr_array_new ();

  for (guint i = 0; i < deeds->len; i++) {
    Deed *deed = &g_array_index (deeds, Deed, i);

    if (deed->kind == kind
        && loam_id_set_add (seen,
                            kind == DEED_CODE ? g_quark_from_string (deed->name) : deed->card))
      g_ptr_array_add (selected, deed);
  }
  return selected;
}

static char *
name_all (Writer *self, DeedKind kind)
{
  g_autoptr (GPtrArray) deeds = select_deeds (self, kind);
  g_autofree char *first = deeds->len > 0 ? name_deed (self, deeds->pdata[0]) : NULL;
  g_autofree char *second = deeds->len == 2 ? name_deed (self, deeds->pdata[1]) : NULL;

  return first ? loam_name_several (first, second, deeds->len) : NULL;
}

static char *
tell_cards (Writer *self, DeedKind kind)
{
  g_autofree char *names = name_all (self, kind);

  if (!names)
    return NULL;
  /* Translators: in these rows of History, %s names one or several cards. */
  if (kind == DEED_MADE)
    return g_strdup_printf (_ ("Made %s"), names);
  if (kind == DEED_DELETED)
    return g_strdup_printf (_ ("Deleted %s"), names);
  if (kind == DEED_MOVED)
    return g_strdup_printf (_ ("Moved %s"), names);
  if (kind == DEED_CODE)
    return g_strdup_printf (_ ("Changed the code of %s"), names);
  return g_strdup_printf (_ ("Changed %s"), names);
}

static gboolean
is_about (const Deed *deed, const char *about)
{
  return about && deed->count == 1 && deed->name && g_str_has_prefix (deed->name, about);
}

/* A card may also write to a log of its own. Unless the user's words single out one deed, or all
 * say the same, none of them is the story. */
static const Deed *
choose_entries (const Narration *narration)
{
  const Deed *first = NULL;
  gboolean agree = TRUE;

  for (guint i = 0; i < narration->deeds->len; i++) {
    const Deed *deed = &g_array_index (narration->deeds, Deed, i);

    if (deed->kind != DEED_ADDED && deed->kind != DEED_REMOVED)
      continue;
    if (is_about (deed, narration->gesture.about))
      return deed;
    first = first ? first : deed;
    agree &= deed->kind == first->kind && deed->count == first->count
             && g_strcmp0 (deed->name, first->name) == 0;
  }
  return agree ? first : NULL;
}

/* Where the entry has no words, the gesture's own say more: they quote its row or what was typed.
 */
static char *
name_entries (const Deed *deed, const char *about)
{
  gboolean is_text = deed->name && !g_ascii_isalnum (*deed->name) && *deed->name != '-';

  if (deed->count == 1 && (is_text || (deed->name && !about)))
    return g_strdup (deed->name);
  if (deed->count == 1 && about)
    return NULL;
  return g_strdup_printf (ngettext ("%u entry", "%u entries", deed->count), deed->count);
}

static char *
tell_entries (Writer *self)
{
  const LoamGesture *gesture = &self->narration->gesture;
  const Deed *deed = choose_entries (self->narration);
  g_autofree char *name = deed ? name_entries (deed, gesture->about) : NULL;
  g_autofree char *title = NULL;

  if (!name || (deed->card == 0 && gesture->card == 0))
    return NULL;
  title = title_of (self, deed->card != 0 ? deed->card : gesture->card);
  /* Translators: what was added or removed, and the title of the card where that was done. */
  if (deed->card == 0)
    return g_strdup_printf (
        deed->kind == DEED_ADDED ? _ ("Added %s in %s") : _ ("Removed %s in %s"), name, title);
  /* Translators: what was added or removed, and the title of the card that holds it. */
  return g_strdup_printf (
      deed->kind == DEED_ADDED ? _ ("Added %s to %s") : _ ("Removed %s from %s"), name, title);
}

static char *
tell_value (Writer *self)
{
  const LoamGesture *gesture = &self->narration->gesture;
  g_autoptr (GPtrArray) deeds = select_deeds (self, DEED_SET);
  const Deed *deed = deeds->len > 0 ? deeds->pdata[0] : NULL;
  g_autofree char *title = NULL;

  if (!deed)
    return NULL;
  if (deed->card != 0)
    loam_action_add_quoted_card (self->action, deed->card);
  if (gesture->card != 0)
    return g_strdup_printf ("%s (%s: %s)", gesture->words, deed->name, deed->value);
  if (deed->card == 0 || loam_world_card_is (self->world, deed->card, LOAM_CARD_FACT))
    /* Translators: the name of a value, and what it is now. */
    return g_strdup_printf (_ ("Set %s to %s"), deed->name, deed->value);
  title = title_of (self, deed->card);
  /* Translators: the name of a value, what it is now, and the title of a card. */
  return g_strdup_printf (_ ("Set %s to %s in %s"), deed->name, deed->value, title);
}

/* ---- The row ---- */

/* Takes the clause. */
static void
append (GString *row, char *clause)
{
  if (clause)
    g_string_append_printf (row, row->len > 0 ? ". %s" : "%s", clause);
  g_free (clause);
}

static void
tell_lesser_deeds (Writer *self, GString *row)
{
  gboolean is_code = self->narration->gesture.card == 0;
  g_autoptr (GPtrArray) changed = select_deeds (self, DEED_CHANGED);

  if (is_code)
    append (row, tell_cards (self, DEED_CODE));
  if (row->len == 0 && changed->len <= 1)
    append (row, tell_value (self));
  if (row->len == 0 && is_code)
    append (row, tell_cards (self, changed->len > 0 ? DEED_CHANGED : DEED_MOVED));
}

static void
write_row (Writer *self)
{
  const LoamGesture *gesture = &self->narration->gesture;
  g_autoptr (GString) row = g_string_new (self->narration->was_kept ? gesture->kept_words : NULL);

  self->narration->lacks_titles = FALSE;
  append (row, tell_entries (self));
  append (row, tell_cards (self, DEED_MADE));
  append (row, tell_cards (self, DEED_DELETED));
  if (row->len == 0 && gesture->telling == LOAM_TELL_EFFECT)
    tell_lesser_deeds (self, row);
  loam_action_set_summary (self->action, row->len > 0 ? row->str : gesture->words);
}

static Narration *
narration_of (LoamAction *action)
{
  return action ? loam_action_get_narration (action) : NULL;
}

void
narration_look (LoamWorld *world, LoamAction *action)
{
  Narration *self = narration_of (action);

  if (!self || self->n_turns++ >= MAX_TURNS)
    return;
  if (self->gesture.entered && deeds_stored (world, self->gesture.card, self->gesture.entered))
    self->was_kept = TRUE;
  if (self->gesture.telling != LOAM_TELL_NOTHING_MORE)
    deeds_read (world, self->gesture.card, self->deeds);
  write_row (&(Writer){ world, action, self });
}

/* If this cannot be saved, the row keeps its rougher words. */
void
narration_add_titles (LoamWorld *world, LoamAction *action)
{
  Narration *self = narration_of (action);

  if (!self || !self->lacks_titles)
    return;
  loam_world_begin_trial (world);
  write_row (&(Writer){ world, action, self, .may_run_titles = TRUE });
  loam_world_end_trial (world);
  loam_store_commit (loam_world_get_store (world), action, NULL, NULL);
}

/* The row outlives what was taken back if it also loaded code, or sent something outside. */
void
narration_take_back (LoamWorld *world, LoamAction *action)
{
  Narration *self = narration_of (action);

  if (!self)
    return;
  g_array_set_size (self->deeds, 0);
  self->was_kept = FALSE;
  write_row (&(Writer){ world, action, self });
  if (loam_action_get_id (action) != 0)
    loam_store_commit (loam_world_get_store (world), action, NULL, NULL);
}
