#include "world/handmade.h"

#include "world/titles.h"
#include "world/world-private.h"

#include <glib/gi18n.h>

/* The size of a note in which nothing has been typed yet, with its editor open. */
#define EDITOR_WIDTH 290
#define EDITOR_HEIGHT 224

static Card *
summon_at (LoamWorld *world, Card *card, const LoamRect *place)
{
  Anchor anchor = anchor_at (place);

  world_summon (world, card, &anchor);
  return card;
}

/* A large file takes longer to copy than a handler may run. */
#define MAKING(by) (&(LoamJobOptions){ .kind = LOAM_JOB_BACKGROUND, .action = (by) })

/* Takes the job, and answers its result, which is not yet on the canvas and not yet saved. */
static StValue
make_card (LoamWorld *world, LoamJob *taken, GError **error)
{
  g_autoptr (LoamJob) job = taken;

  world->state |= WORLD_HELD;
  loam_job_run (job);
  world->state &= ~WORLD_HELD;
  if (!loam_job_get_failure (job))
    return loam_job_get_result (job);
  g_set_error_literal (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                       loam_job_get_failure (job)->cause.message);
  return ST_NONE;
}

/* ---- Notes ---- */

gint64
loam_world_add_note (LoamWorld *world, LoamAction *action, const char *text, const LoamRect *place,
                     GError **error)
{
  StVm *vm = world->vm;
  StValue note = st_object_new (vm, st_vm_find_kernel_class (vm, "AgentNote"), 0);
  Card *card = world_edit_card_for (world, note);
  gint64 id = card->id;

  if (*text != '\0') {
    st_object_set_slot_named (vm, note, "answer", st_string_new (vm, text, -1));
    summon_at (world, card, place);
  } else {
    card->fit_width = EDITOR_WIDTH;
    card->fit_height = EDITOR_HEIGHT;
    summon_at (world, card, place)->placing = PLACING_DONE;
  }
  return loam_world_finish_turn (world, action, error) ? id : 0;
}

gboolean
loam_world_is_blank_note (LoamWorld *world, gint64 id)
{
  if (!loam_world_card_is (world, id, LOAM_CARD_NOTE) || loam_world_card_name (world, id))
    return FALSE;

  g_autofree char *text = st_string_dup (loam_world_get_slot (world, id, "answer"));

  return !text || *g_strstrip (text) == '\0';
}

/* ---- Facts ---- */

/* "Daily glasses", dailyGlasses and daily_glasses are all one name. */
static gboolean
is_same_name (const char *one, const char *other)
{
  g_autofree char *one_key = loam_name_to_key (one);
  g_autofree char *other_key = loam_name_to_key (other);
  g_autofree char *one_folded = g_utf8_casefold (one_key, -1);
  g_autofree char *other_folded = g_utf8_casefold (other_key, -1);

  return g_str_equal (one_folded, other_folded);
}

static gint64
find_fact (LoamWorld *world, const char *name)
{
  g_autoptr (GArray) facts = loam_world_list_facts (world);

  for (guint i = 0; i < facts->len; i++) {
    gint64 id = g_array_index (facts, gint64, i);
    g_autofree char *key = loam_fact_key (world, id);
    const char *given = loam_world_card_name (world, id);

    if ((key && is_same_name (key, name)) || (given && is_same_name (given, name)))
      return id;
  }
  return 0;
}

static gboolean
require_free_name (LoamWorld *world, const char *name, GError **error)
{
  gint64 other = find_fact (world, name);
  g_autofree char *title = other != 0 ? loam_world_card_title (world, other) : NULL;

  return other == 0
         || loam_fail (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                       _ ("The fact “%s” has that name already. Edit it, or choose another name."),
                       title);
}

static StValue
new_fact (LoamWorld *world, LoamAction *action, const char *key, const char *value, GError **error)
{
  StValue args[] = { st_symbol_new (world->vm, key, -1), st_string_new (world->vm, value, -1) };

  return make_card (world,
                    loam_job_new_class_send (world, MAKING (action), "AgentFact",
                                             "privateKey:entered:", args, G_N_ELEMENTS (args)),
                    error);
}

gint64
loam_world_add_fact (LoamWorld *world, LoamAction *action, const char *name, const char *value,
                     const LoamRect *place, GError **error)
{
  g_autofree char *key = loam_name_to_key (name);
  g_autofree char *readable = loam_key_to_name (key);
  StValue fact = require_free_name (world, name, error)
                     ? new_fact (world, action, key, value, error)
                     : ST_NONE;

  if (fact == ST_NONE)
    return 0;

  gint64 id = summon_at (world, world_edit_card_for (world, fact), place)->id;

  /* The key does not tell that "VAT number" has capitals. */
  if (!g_str_equal (readable, name))
    loam_world_set_card_name (world, id, name);
  return loam_world_finish_turn (world, action, error) ? id : 0;
}

/* ---- Tables ---- */

static gint64
add_table (LoamWorld *world, LoamAction *action, LoamJob *job, const LoamRect *place,
           GError **error)
{
  StValue table = make_card (world, job, error);

  if (table == ST_NONE)
    return 0;

  gint64 id = summon_at (world, world_edit_card_for (world, table), place)->id;

  return loam_world_finish_turn (world, action, error) ? id : 0;
}

gint64
loam_world_add_table (LoamWorld *world, LoamAction *action, const LoamRect *place, GError **error)
{
  LoamJob *job =
      loam_job_new_class_send (world, MAKING (action), "AgentTable", "privateStarter", NULL, 0);

  return add_table (world, action, job, place, error);
}

gint64
loam_world_add_table_from_file (LoamWorld *world, LoamAction *action, gint64 file,
                                const char *sheet, GError **error)
{
  StValue name = st_string_new (world->vm, sheet, -1);
  LoamCardInfo info;

  if (!loam_world_get_card (world, file, &info) || info.kind != LOAM_CARD_FILE)
    return loam_fail (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                      _ ("The file is no longer on the canvas."));

  LoamJob *job =
      loam_job_new_send (world, MAKING (action), info.object, "privateTableOfSheet:", &name, 1);

  return add_table (world, action, job,
                    &(LoamRect){ info.frame.x + info.frame.width, info.frame.y }, error);
}
