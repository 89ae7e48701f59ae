/* Decides whether the writes of a render are kept.
 *
 * A card renders whenever anything changes, so a render that takes an entry from a list would take
 * them all. A render may set something up once. If it has written, it is therefore run again in a
 * trial, and its writes are kept only if that second run leaves the same state as the first. */
#include "world/job-private.h"

/* A digest of all that the turn has written, by value: a second render may make new objects, as
 * long as they equal the first one's. */
typedef struct {
  StVm *vm;
  GChecksum *sum;
  GHashTable *numbers; /* For each object in the queue, its place there. */
  GPtrArray *queue;
} Digest;

static void
add_word (Digest *digest, guint64 word)
{
  g_checksum_update (digest->sum, (const guchar *) &word, sizeof word);
}

static void
add_text (Digest *digest, char *text)
{
  g_checksum_update (digest->sum, (const guchar *) text, (gssize) strlen (text) + 1);
  g_free (text);
}

static void
enqueue (Digest *digest, StValue object)
{
  gpointer number;

  if (!g_hash_table_lookup_extended (digest->numbers, (gpointer) object, NULL, &number)) {
    number = GUINT_TO_POINTER (digest->queue->len);
    g_hash_table_insert (digest->numbers, (gpointer) object, number);
    g_ptr_array_add (digest->queue, (gpointer) object);
  }
  add_word (digest, GPOINTER_TO_UINT (number));
}

/* The collector may move objects between the two digests, so addresses must not be hashed. A saved
 * object that the turn has not written is the same in both, and is hashed by its id. */
static void
add_value (Digest *digest, StValue value)
{
  StKind kind = st_kind_of (value);
  double number;

  add_word (digest, kind);
  if (kind == ST_KIND_SYMBOL || kind == ST_KIND_STRING)
    add_text (digest, st_string_dup (value));
  else if (kind == ST_KIND_INTEGER && !st_is_int (value))
    add_text (digest, st_integer_print (value, 16));
  else if (kind == ST_KIND_FLOAT && st_number_to_double (digest->vm, value, &number))
    g_checksum_update (digest->sum, (const guchar *) &number, sizeof number);
  else if (kind == ST_KIND_CLASS)
    add_word (digest, GPOINTER_TO_SIZE (st_class_from_value (digest->vm, value)));
  else if (kind < ST_KIND_OBJECT)
    add_word (digest, value);
  else if (st_object_id (value) != 0)
    add_word (digest, ~st_object_id (value));
  else if (kind == ST_KIND_BLOCK)
    add_text (digest, st_block_source (value));
  else if (kind != ST_KIND_TRANSIENT)
    enqueue (digest, value);
}

static void
add_contents (Digest *digest, StValue object)
{
  StClass *klass = st_class_of (digest->vm, object);

  add_word (digest, GPOINTER_TO_SIZE (klass));
  for (guint i = 0; i < st_class_n_slots (klass); i++)
    add_value (digest, st_object_slot (digest->vm, object, i));
  for (gsize i = 0; i < st_object_n_elements (object); i++)
    if (st_object_element (object, i) != ST_NONE)
      add_value (digest, st_object_element (object, i));
}

static void
add_change (Digest *digest, const StChange *change)
{
  if (change->kind == ST_CHANGE_SLOT || change->kind == ST_CHANGE_ELEMENTS) {
    enqueue (digest, change->object);
  } else if (change->kind == ST_CHANGE_VARIABLE) {
    StValue value = st_variable_get (digest->vm, change->klass, change->name);

    add_value (digest, value != ST_NONE ? value : ST_NIL);
  } else if (change->kind == ST_CHANGE_METHOD) {
    const StMethod *method = st_class_method (digest->vm, change->klass, change->name);

    add_text (digest, g_strdup (method ? st_method_source (method) : ""));
  }
}

/* Timers are left out: a render may well set one again each time. */
static void
add_cards (Digest *digest, Canvas *canvas)
{
  g_autoptr (GArray) changes = canvas_get_changes (canvas);

  for (guint i = 0; i < changes->len; i++) {
    const Card *card = g_array_index (changes, CardChange, i).after;
    double state[] = { (double) card->id, card->on_canvas, card->x,
                       card->y,           card->width,     card->height };

    g_checksum_update (digest->sum, (const guchar *) state, sizeof state);
  }
}

static char *
digest_turn (LoamWorld *world)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();
  g_autoptr (GArray) changes = st_write_log_get_changes (world->vm);
  Digest digest = { world->vm, sum, numbers, queue };

  for (guint i = 0; i < changes->len; i++)
    add_change (&digest, &g_array_index (changes, StChange, i));
  for (guint i = 0; i < queue->len; i++)
    add_contents (&digest, (StValue) queue->pdata[i]);
  add_cards (&digest, world->canvas);
  return g_strdup (g_checksum_get_string (sum));
}

static gboolean
settles (LoamJob *job)
{
  g_autoptr (LoamJob) again = loam_job_copy (job, NULL);
  g_autofree char *first = digest_turn (job->world);

  again->is_second_render = TRUE;
  loam_world_begin_trial (job->world);

  g_autofree char *second = loam_job_run (again) ? digest_turn (job->world) : NULL;

  loam_world_end_trial (job->world);
  return g_strcmp0 (first, second) == 0;
}

/* As opposed to filling an empty slot or adding an element. */
static gboolean
has_overwritten (StVm *vm)
{
  g_autoptr (GArray) changes = st_write_log_get_changes (vm);

  for (guint i = 0; i < changes->len; i++) {
    const StChange *change = &g_array_index (changes, StChange, i);

    if (change->old_value != ST_NONE && change->old_value != ST_NIL)
      return TRUE;
    for (guint j = 0; change->edits && j < change->edits->len; j++)
      if (g_array_index (change->edits, StEdit, j).removed > 0)
        return TRUE;
  }
  return FALSE;
}

void
loam_world_set_checked_action (LoamWorld *world, LoamAction *action)
{
  world->checked_action = action;
}

void
job_judge_render_writes (LoamJob *job, const Mark *start)
{
  Mark now = world_mark (job->world);

  if (job->is_second_render || (now.log == start->log && now.journal == start->journal))
    return;

  /* A render without a card, such as a title or a printString, has no author, so its writes are
   * dropped. */
  job->is_unsettled = job->options.card != 0 && !settles (job);
  if (job->options.card == 0 || job->is_unsettled)
    world_roll_back (job->world, start);
  else if (job->world->checked_action && !job->options.action && has_overwritten (job->world->vm))
    job->options.action = loam_action_ref (job->world->checked_action);
}

gboolean
loam_job_is_unsettled (LoamJob *job)
{
  return job->is_unsettled;
}
