#include "view/card-text.h"

#include "loam-query.h"
#include "view/node-values.h"
#include "view/views-private.h"
#include "world/trust.h"

#include <string.h>

/* A list may be endless, and so a search gives up on it at some point. */
#define MAX_READING_TIME (20 * G_TIME_SPAN_SECOND)
#define MAX_SECTION_BYTES ((gsize) 400 * 1000 * 1000)
#define MAX_DEPTH 24

/* A step reads more rows than the last until it takes this long. */
#define STEP_TIME (2 * G_TIME_SPAN_MILLISECOND)
#define FIRST_STEP_ROWS 100

typedef struct {
  gboolean is_document;
  GString *text;
  StRoot *list; /* Its AgentListNode, while rows are left to read. */
  gint64 n_read, total;
  gint64 step;
} Section;

struct LoamCardReader {
  LoamWorld *world;
  StVm *vm;
  gint64 card;
  GString *loose; /* NULL before the first step. */
  GArray *sections;
  gint64 time_spent;
  gboolean is_partial;
  gboolean is_fleeting;

  StClass *node_class;
  GString *scratch;
};

/* ---- From nodes to text. Nothing here collects. ----
 *
 * This reads the nodes themselves. A LoamView would shorten long texts and copy pictures. */

/* The kernel's classes cannot be reshaped, so these are the same in every world. */
static struct {
  guint kind, label, text, strings, amount, rows, children, local_label, local_text;
} slots;

static void
find_slots (const StClass *klass)
{
  static gsize found;

  if (!g_once_init_enter (&found))
    return;
  slots.kind = st_class_slot_index (klass, "kind");
  slots.label = st_class_slot_index (klass, "label");
  slots.text = st_class_slot_index (klass, "text");
  slots.strings = st_class_slot_index (klass, "strings");
  slots.amount = st_class_slot_index (klass, "amount");
  slots.rows = st_class_slot_index (klass, "rows");
  slots.children = st_class_slot_index (klass, "children");
  slots.local_label = st_class_slot_index (klass, "translatedLabel");
  slots.local_text = st_class_slot_index (klass, "translatedText");
  g_once_init_leave (&found, 1);
}

#define SLOT(node, name) st_object_slot (reader->vm, node, slots.name)

static LoamViewKind
kind_of (LoamCardReader *reader, StValue node)
{
  StValue symbol = SLOT (node, kind);

  g_string_truncate (reader->scratch, 0);
  if (is_text (symbol))
    st_string_append_to (reader->scratch, symbol, 0, st_object_n_elements (symbol));
  for (LoamViewKind kind = 0; kind < LOAM_VIEW_N_KINDS; kind++)
    if (strcmp (reader->scratch->str, loam_view_kinds[kind].name) == 0)
      return kind;
  return LOAM_VIEW_N_KINDS;
}

static void
append_string (GString *out, StValue string, gboolean in_row)
{
  g_autofree char *text = st_string_dup (string);

  for (char *at = text; in_row && (at = strpbrk (at, "\t\n"));)
    *at = ' ';
  g_string_append (out, text);
}

static void
append_words (GString *out, StValue words, StValue local, gboolean in_row)
{
  if (!is_text (words) || st_object_n_elements (words) == 0)
    return;
  append_string (out, words, in_row);
  if (is_text (local)) {
    g_string_append_c (out, LOAM_LOCAL_START);
    append_string (out, local, TRUE);
    g_string_append_c (out, LOAM_LOCAL_END);
  }
  g_string_append_c (out, in_row ? '\t' : '\n');
}

static void read_node (LoamCardReader *reader, StValue node, GString *row, guint depth);

static void
read_rows (LoamCardReader *reader, Section *section, StValue rows)
{
  for (gsize i = 0; i < length_of (rows); i++) {
    read_node (reader, st_object_element (rows, i), section->text, 1);
    g_string_append_c (section->text, '\n');
  }
}

static void
add_list (LoamCardReader *reader, StValue node)
{
  StValue rows = SLOT (node, rows);
  StValue total = length_of (rows) > 0 ? st_object_element (rows, 0) : ST_NIL;
  Section section = { .text = g_string_new (NULL),
                      .n_read = (gint64) length_of (SLOT (node, children)),
                      .total = st_is_int (total) ? st_int_value (total) : 0,
                      .step = FIRST_STEP_ROWS };

  read_rows (reader, &section, SLOT (node, children));
  if (section.n_read < section.total)
    section.list = st_root_new (reader->vm, node);
  g_array_append_val (reader->sections, section);
}

static void
add_document (LoamCardReader *reader, StValue node)
{
  Section section = { .is_document = TRUE, .text = g_string_new (NULL) };

  append_words (section.text, SLOT (node, text), ST_NIL, FALSE);
  g_array_append_val (reader->sections, section);
}

static void
read_own_words (LoamCardReader *reader, StValue node, LoamViewKind kind, GString *row)
{
  const LoamViewKindInfo *info = &loam_view_kinds[kind];
  GString *out = row ? row : reader->loose;
  StValue strings = SLOT (node, strings);

  if (kind != LOAM_VIEW_SHAPE && kind != LOAM_VIEW_CHART && kind != LOAM_VIEW_EDITABLE)
    append_words (out, SLOT (node, label), SLOT (node, local_label), row != NULL);
  if (!(info->traits & LOAM_IS_TEXT_HIDDEN))
    append_words (out, SLOT (node, text), SLOT (node, local_text), row != NULL);
  for (gsize i = 0; i < length_of (strings); i++)
    if (info->holds == LOAM_HOLDS_CHOICE ? SLOT (node, amount) == st_int ((gint64) i)
                                         : !(info->traits & LOAM_IS_FIELD))
      append_words (out, st_object_element (strings, i), ST_NIL, row != NULL);
}

/* The row is the text of the list that the node is in, or NULL. */
static void
read_node (LoamCardReader *reader, StValue node, GString *row, guint depth)
{
  if (depth > MAX_DEPTH || !st_is_kind_of (reader->vm, node, reader->node_class))
    return;

  LoamViewKind kind = kind_of (reader, node);
  StValue children = SLOT (node, children);

  if (kind == LOAM_VIEW_N_KINDS || loam_view_kinds[kind].traits & LOAM_IS_UNSEEN) {
    reader->is_fleeting |= kind == LOAM_VIEW_TICK;
  } else if (kind == LOAM_VIEW_DOCUMENT && !row) {
    add_document (reader, node);
  } else if (loam_view_kinds[kind].holds == LOAM_HOLDS_ROWS && !row) {
    read_own_words (reader, node, kind, row);
    add_list (reader, node);
  } else {
    read_own_words (reader, node, kind, row);
    for (gsize i = 0; i < length_of (children); i++)
      read_node (reader, st_object_element (children, i), row, depth + 1);
  }
}

/* ---- Steps ---- */

static gboolean
run (LoamCardReader *reader, LoamJob *job)
{
  if (loam_job_run (job))
    return TRUE;
  reader->is_partial = TRUE;
  reader->is_fleeting |= loam_job_get_failure (job)->cause.kind == ST_FAILURE_STOPPED;
  return FALSE;
}

static void
render (LoamCardReader *reader)
{
  LoamJobOptions options = { .kind = LOAM_JOB_RENDER, .card = reader->card };
  StValue object = loam_world_get_object (reader->world, reader->card);

  reader->loose = g_string_new (NULL);
  if (object == ST_NONE
      || (loam_world_get_flags (reader->world) & LOAM_WORLD_SAFE
          && !st_class_is_kernel (st_class_of (reader->vm, object))))
    return;

  g_autoptr (LoamJob) job = loam_job_new_class_send (reader->world, &options, "AgentViewMemory",
                                                     "renderForSearch:", &object, 1);

  if (run (reader, job))
    read_node (reader, loam_job_get_result (job), NULL, 0);
}

static void
read_more_rows (LoamCardReader *reader, Section *section)
{
  LoamJobOptions options = { .kind = LOAM_JOB_RENDER, .card = reader->card };
  gint64 began = g_get_monotonic_time ();
  gint64 last = MIN (section->n_read + section->step, section->total);
  StValue args[] = { st_int (section->n_read + 1), st_int (last) };
  g_autoptr (LoamJob) job = loam_job_new_send (reader->world, &options, st_root_get (section->list),
                                               "searchedRowsFrom:to:", args, G_N_ELEMENTS (args));
  gboolean succeeded = run (reader, job);
  StValue rows = loam_job_get_result (job);

  if (is_text (rows))
    append_string (section->text, rows, FALSE);
  else
    read_rows (reader, section, rows);
  section->n_read = last;
  if (g_get_monotonic_time () - began < STEP_TIME)
    section->step *= 2;

  gboolean gives_up = !succeeded || section->text->len > MAX_SECTION_BYTES
                      || (reader->time_spent > MAX_READING_TIME && last < section->total);

  reader->is_partial |= gives_up;
  if (gives_up || last == section->total)
    g_clear_pointer (&section->list, st_root_free);
}

static Section *
find_unfinished (LoamCardReader *reader)
{
  for (guint i = 0; i < reader->sections->len; i++)
    if (g_array_index (reader->sections, Section, i).list)
      return &g_array_index (reader->sections, Section, i);
  return NULL;
}

static void
join_sections (LoamCardReader *reader, LoamCardText *text)
{
  GString *all = g_steal_pointer (&reader->loose);
  gsize counted = 0, size;
  guint line = 0;

  *text = (LoamCardText){ NULL, g_new (LoamTextSection, reader->sections->len),
                          reader->sections->len, reader->is_partial, reader->is_fleeting };
  for (guint i = 0; i < reader->sections->len; i++) {
    const Section *section = &g_array_index (reader->sections, Section, i);

    line += loam_count_line_breaks (all->str + counted, all->str + all->len);
    counted = all->len;
    text->sections[i] = (LoamTextSection){ section->is_document, line };
    g_string_append_len (all, section->text->str, (gssize) section->text->len);
  }
  size = all->len + 1;
  text->text = g_realloc (g_string_free (all, FALSE), size);
}

gboolean
loam_card_reader_step (LoamCardReader *reader, LoamCardText *text)
{
  gint64 began = g_get_monotonic_time ();
  gboolean is_preview = loam_world_begin_preview (reader->world, reader->card);

  loam_world_begin_trial (reader->world);
  if (reader->loose)
    read_more_rows (reader, find_unfinished (reader));
  else
    render (reader);
  loam_world_end_trial (reader->world);
  if (is_preview)
    loam_world_end_preview (reader->world);
  reader->time_spent += g_get_monotonic_time () - began;

  if (find_unfinished (reader))
    return FALSE;
  join_sections (reader, text);
  return TRUE;
}

static void
section_clear (gpointer data)
{
  Section *section = data;

  g_string_free (section->text, TRUE);
  g_clear_pointer (&section->list, st_root_free);
}

LoamCardReader *
loam_card_reader_new (LoamWorld *world, gint64 card)
{
  LoamCardReader *reader = g_new0 (LoamCardReader, 1);

  reader->world = world;
  reader->vm = loam_world_get_vm (world);
  reader->card = card;
  reader->sections = loam_array_new (sizeof (Section), section_clear);
  reader->node_class = st_vm_find_kernel_class (reader->vm, "AgentViewNode");
  reader->scratch = g_string_new (NULL);
  find_slots (reader->node_class);
  return reader;
}

void
loam_card_reader_free (LoamCardReader *reader)
{
  if (reader->loose)
    g_string_free (reader->loose, TRUE);
  g_string_free (reader->scratch, TRUE);
  g_array_unref (reader->sections);
  g_free (reader);
}

void
loam_card_text_clear (LoamCardText *text)
{
  g_free (text->text);
  g_free (text->sections);
  *text = (LoamCardText){ NULL };
}

/* ---- Showing what was found ---- */

static void
list_lists (GPtrArray *lists, const LoamView *node)
{
  if (loam_view_holds (node) == LOAM_HOLDS_ROWS)
    g_ptr_array_add (lists, (gpointer) node);
  else
    for (guint i = 0; i < node->n_children; i++)
      list_lists (lists, node->children[i]);
}

static guint
find_sorted_position (LoamViews *views, StValue list, guint row)
{
  LoamJobOptions options = { .kind = LOAM_JOB_RENDER };
  StValue index = st_int (row + 1);
  g_autoptr (LoamJob) job = loam_job_new_send (views->world, &options, list, "reveal:", &index, 1);

  if (!loam_job_run (job) || !st_is_int (loam_job_get_result (job)))
    return row;
  return MAX (st_int_value (loam_job_get_result (job)), 1) - 1;
}

static void
remember_sought (LoamViews *views, StValue memory, const LoamSought *sought)
{
  StVm *vm = views->vm;
  StValue passage = sought->passage ? st_string_new (vm, sought->passage, -1) : ST_NONE;

  st_object_set_slot_named (
      vm, memory, "soughtCell",
      st_array_new (vm, (StValue[]){ st_int (sought->list + 1), st_int (sought->column + 1) }, 2));
  st_object_set_slot_named (vm, memory, "passage", passage != ST_NONE ? passage : ST_NIL);
  st_object_set_slot_named (vm, memory, "passageLine", st_int (sought->line + 1));
}

LoamView *
loam_views_seek (LoamViews *views, gint64 card, LoamSought *sought)
{
  g_autoptr (GPtrArray) lists = g_ptr_array_new ();
  LoamView *tree;

  /* A card gets its memory from its first render. */
  if (!views_ensure_card (views, card)->memory)
    loam_view_unref (loam_views_render (views, card));
  if (views_ensure_card (views, card)->memory)
    remember_sought (views, st_root_get (views_ensure_card (views, card)->memory), sought);
  tree = loam_views_render (views, card);
  loam_world_invalidate_card (views->world, card);

  list_lists (lists, tree);
  if (sought->list < 0 || lists->len == 0)
    return tree;

  /* A workbook shows a sheet that it has no room for in its last tab. */
  sought->list = MIN (sought->list, (int) lists->len - 1);

  const LoamView *list = lists->pdata[sought->list];
  StValue node = loam_views_find_node (views, tree, list);

  if (node != ST_NONE && (list->rows.sort != 0 || loam_view_is_filtered (list)))
    sought->row = find_sorted_position (views, node, sought->row);
  /* A filter that hid the row is gone now. */
  if (loam_view_is_filtered (list)) {
    loam_view_unref (tree);
    tree = loam_views_render (views, card);
  }
  return tree;
}
