#include "view/reader.h"

#include "loam-text.h"
#include "view/node-values.h"
#include "view/translation.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* GTK measures nested boxes many times over, and each level is several widgets. */
#define MAX_DEPTH 24
/* The builder stops well before these. They guard against nodes that were made without it. */
#define MAX_WIDGETS 3000
#define MAX_NODES 1000000
#define MAX_TEXT 50000
/* Pango wraps this much in under half a second. Rows on one line cost far less. */
#define MAX_SHOWN_TEXT 20000
#define MAX_ROW_TEXT 60000
/* What each text keeps once those are spent. */
#define MIN_TEXT 20
#define MAX_LABEL 500
#define MAX_URL 8000
/* Text that the user edits cannot be shortened without losing the rest, so above this it is only
 * shown. */
#define MAX_EDITED_TEXT 200000
#define MAX_TREE_TEXT 4000000
#define MAX_STRINGS 100000
#define MAX_COLUMNS 100
#define MAX_NUMBERS 2000000
#define MAX_BYTES (64 << 20)
/* Cairo's coordinates are 24-bit, and a chart must be able to subtract its extremes. */
#define MAX_COORDINATE 100000.0
#define MAX_DRAWING_SIZE 4000.0
#define MAX_NUMBER 1e150
/* A table's rows slot has the members of LoamViewRows, in their order. A list's has the first
 * three. */
#define N_TABLE_FACTS 7

/* The slots of AgentViewNode that make up a tree. */
/* clang-format off */
#define SLOTS(X) \
  X (kind) X (flags) X (id) X (label) X (text) X (tooltip) X (icon) X (color) X (amount) X (min) \
  X (max) X (step) X (strings) X (numbers) X (bytes) X (rows) X (children) X (handler) \
  X (translatedLabel) X (translatedText) X (translatedTooltip) X (translatedStrings)
/* clang-format on */

typedef struct {
  StVm *vm;
  StClass *node_class;
  GArray *handles;
  gssize widgets_left;
  gssize nodes_left;
  gssize text_left;
  gssize shown_left; /* Of the text that is laid out whole, as a table's is not. */
  gssize row_text_left;
  gssize edited_left;
  guint n_tables; /* And long lists, that the node being read is in. */
  gssize numbers_left;
  gssize bytes_left;
  gboolean cut;
  /* Symbols are unique and nothing moves while reading, so each kind's is looked up only once. */
  StValue kinds[LOAM_VIEW_N_KINDS];
  struct {
#define DECLARE(name) guint name;
    SLOTS (DECLARE)
#undef DECLARE
  } slots;
} Reader;

#define SLOT(reader, node, name) st_object_slot ((reader)->vm, node, (reader)->slots.name)

static char *
read_text (Reader *reader, StValue value, gssize most)
{
  g_autofree char *text = NULL;
  gssize length;

  if (!is_text (value))
    return NULL;
  if (reader->text_left <= 0) {
    reader->cut = TRUE;
    return g_strdup ("…");
  }

  text = st_string_dup (value);
  length = (gssize) strlen (text);
  reader->text_left -= length;
  if (length <= most || g_utf8_strlen (text, -1) <= most)
    return g_steal_pointer (&text);

  /* Shortening a label or a cell is normal, and does not mark the tree as cut. */
  reader->cut |= most != MAX_LABEL;
  return loam_text_shorten (text, most);
}

static double
read_number (Reader *reader, StValue value, double limit)
{
  double number;

  if (!st_number_to_double (reader->vm, value, &number) || isnan (number))
    return 0;
  return CLAMP (number, -limit, limit);
}

static gboolean
read_kind (Reader *reader, StValue node, LoamViewKind *kind)
{
  g_autofree char *name = NULL;
  StValue symbol;

  if (!st_is_kind_of (reader->vm, node, reader->node_class))
    return FALSE;

  symbol = SLOT (reader, node, kind);
  for (*kind = 0; *kind < LOAM_VIEW_N_KINDS; (*kind)++)
    if (reader->kinds[*kind] == symbol)
      return TRUE;

  name = st_string_dup (symbol);
  for (*kind = 0; *kind < LOAM_VIEW_N_KINDS; (*kind)++) {
    if (g_strcmp0 (name, loam_view_kind_name (*kind)) == 0) {
      reader->kinds[*kind] = symbol;
      return TRUE;
    }
  }
  return FALSE;
}

static LoamColor
read_color (StValue value)
{
  static const char *const names[] = { "accent", "success", "warning", "error" };
  g_autofree char *name = NULL;

  if (st_is_int (value))
    return (LoamColor){ LOAM_COLOR_RGBA, (guint32) st_int_value (value) };

  name = st_string_dup (value);
  for (guint i = 0; name && i < G_N_ELEMENTS (names); i++)
    if (strcmp (name, names[i]) == 0)
      return (LoamColor){ LOAM_COLOR_ACCENT + i, 0 };
  return (LoamColor){ LOAM_COLOR_NONE, 0 };
}

static char **
read_texts (Reader *reader, StValue list, guint count)
{
  char **texts = g_new0 (char *, count + 1);

  for (guint i = 0; i < count; i++) {
    char *text = read_text (reader, st_object_element (list, i), MAX_LABEL);

    texts[i] = text ? text : g_strdup ("");
  }
  reader->text_left -= count;
  return texts;
}

static void
read_strings (Reader *reader, LoamView *view, StValue list, StValue translations)
{
  gsize most = view->kind == LOAM_VIEW_TABLE ? MAX_COLUMNS : MAX_STRINGS;

  reader->cut |= length_of (list) > most;
  view->n_strings = MIN (length_of (list), most);
  if (view->n_strings == 0)
    return;

  view->strings = read_texts (reader, list, view->n_strings);
  if (length_of (translations) == length_of (list))
    view->translated.strings = read_texts (reader, translations, view->n_strings);
}

static void
read_numbers (Reader *reader, LoamView *view, StValue list)
{
  double limit = view->kind == LOAM_VIEW_SERIES || loam_view_holds (view) == LOAM_HOLDS_EVENTS
                     ? MAX_NUMBER
                     : MAX_COORDINATE;

  reader->cut |= length_of (list) > (gsize) reader->numbers_left;
  view->n_numbers = MIN (length_of (list), (gsize) reader->numbers_left);
  reader->numbers_left -= view->n_numbers;
  view->numbers = g_new (double, view->n_numbers);
  for (guint i = 0; i < view->n_numbers; i++)
    view->numbers[i] = read_number (reader, st_object_element (list, i), limit);
}

static void
read_bytes (Reader *reader, LoamView *view, StValue bytes)
{
  gsize length;

  if (st_kind_of (bytes) != ST_KIND_BYTES)
    return;

  length = st_object_n_elements (bytes);
  if (length > (gsize) reader->bytes_left) {
    reader->cut = TRUE;
    return;
  }
  reader->bytes_left -= (gssize) length;
  view->bytes = g_bytes_new (st_bytes_data (bytes), length);
}

static void
read_rows (Reader *reader, LoamView *view, StValue rows)
{
  if (length_of (rows) < 3)
    return;

  view->rows.total = (guint) fabs (read_number (reader, st_object_element (rows, 0), G_MAXINT));
  view->rows.first = (guint) fabs (read_number (reader, st_object_element (rows, 1), G_MAXINT));
  view->rows.sort = (int) read_number (reader, st_object_element (rows, 2), view->n_strings);
  if (length_of (rows) < N_TABLE_FACTS)
    return;

  view->rows.all = (guint) fabs (read_number (reader, st_object_element (rows, 3), G_MAXINT));
  view->rows.filter = read_text (reader, st_object_element (rows, 4), MAX_TEXT);
  view->rows.is_filtering = st_object_element (rows, 5) == ST_TRUE;
}

/* For text that takes time to lay out. */
static char *
read_shown_text (Reader *reader, StValue value, gssize most)
{
  gssize *left = reader->n_tables > 0 ? &reader->row_text_left : &reader->shown_left;
  char *text = read_text (reader, value, CLAMP (*left, MIN_TEXT, most));

  *left -= text ? g_utf8_strlen (text, -1) : 0;
  return text;
}

static void
read_own_text (Reader *reader, LoamView *view, StValue text)
{
  gboolean is_edited = loam_view_is (view, LOAM_IS_EDITED);

  if (is_edited && is_text (text)
      && ((gssize) st_object_n_elements (text) > reader->edited_left || reader->text_left <= 0)) {
    view->flags |= LOAM_VIEW_DISABLED;
    is_edited = FALSE;
  }
  if (is_edited) {
    view->text = read_text (reader, text, reader->edited_left);
    reader->edited_left -= view->text ? g_utf8_strlen (view->text, -1) : 0;
  } else if (view->kind == LOAM_VIEW_LINK) {
    view->text = read_text (reader, text, MAX_URL);
  } else {
    view->text = read_shown_text (reader, text, reader->n_tables > 0 ? MAX_LABEL : MAX_TEXT);
  }
}

/* It has no widget, and its text is not wrapped. */
static gboolean
is_painted (LoamViewKind kind)
{
  return kind == LOAM_VIEW_SHAPE || kind == LOAM_VIEW_MARKER || kind == LOAM_VIEW_ROUTE;
}

static void
read_fields (Reader *reader, LoamView *view, StValue node)
{
  StValue flags = SLOT (reader, node, flags);

  view->flags = st_is_int (flags) ? st_int_value (flags) & (LOAM_VIEW_KEEPS_VALUES * 2 - 1) : 0;
  view->id = read_text (reader, SLOT (reader, node, id), MAX_LABEL);
  view->label = is_painted (view->kind)
                    ? read_text (reader, SLOT (reader, node, label), MAX_LABEL)
                    : read_shown_text (reader, SLOT (reader, node, label), MAX_LABEL);
  view->tooltip = read_text (reader, SLOT (reader, node, tooltip), MAX_LABEL);
  view->icon = read_text (reader, SLOT (reader, node, icon), MAX_LABEL);
  view->translated.label = read_text (reader, SLOT (reader, node, translatedLabel), MAX_LABEL);
  view->translated.text = read_text (reader, SLOT (reader, node, translatedText), MAX_SHOWN_TEXT);
  view->translated.tooltip = read_text (reader, SLOT (reader, node, translatedTooltip), MAX_LABEL);
  view->color = read_color (SLOT (reader, node, color));
  view->value = read_number (reader, SLOT (reader, node, amount), MAX_NUMBER);
  view->min = read_number (reader, SLOT (reader, node, min), MAX_NUMBER);
  view->max = read_number (reader, SLOT (reader, node, max), MAX_NUMBER);
  view->step = fabs (read_number (reader, SLOT (reader, node, step), MAX_NUMBER));
  read_own_text (reader, view, SLOT (reader, node, text));
  read_strings (reader, view, SLOT (reader, node, strings), SLOT (reader, node, translatedStrings));
  read_numbers (reader, view, SLOT (reader, node, numbers));
  read_bytes (reader, view, SLOT (reader, node, bytes));
  read_rows (reader, view, SLOT (reader, node, rows));
}

static void
normalize_drawing (LoamView *view)
{
  double width = view->n_numbers == 2 ? view->numbers[0] : 1;
  double height = view->n_numbers == 2 ? view->numbers[1] : 1;

  view->n_numbers = 2;
  view->numbers = g_renew (double, view->numbers, 2);
  view->numbers[0] = CLAMP (width, 1, MAX_DRAWING_SIZE);
  view->numbers[1] = CLAMP (height, 1, MAX_DRAWING_SIZE);
}

/* Brings each value within what its kind allows. */
static void
normalize (LoamView *view)
{
  const LoamViewKindInfo *kind = &loam_view_kinds[view->kind];

  if (kind->min < kind->max)
    view->value = CLAMP (view->value, kind->min, kind->max);
  if (kind->traits & LOAM_IS_WHOLE)
    view->value = floor (view->value);

  if (kind->holds == LOAM_HOLDS_RANGE) {
    view->max = MAX (view->min, view->max);
    view->value = CLAMP (view->value, view->min, view->max);
  } else if (kind->holds == LOAM_HOLDS_CHOICE) {
    view->value = view->value >= 0 && view->value < view->n_strings ? floor (view->value) : -1;
  } else if (kind->holds == LOAM_HOLDS_ROWS) {
    view->rows.total = MAX (view->rows.total, view->n_children);
    view->rows.first = MIN (view->rows.first, view->rows.total - view->n_children);
  } else if (view->kind == LOAM_VIEW_DRAWING) {
    normalize_drawing (view);
  }
  if (view->kind != LOAM_VIEW_DRAWING)
    view->flags &= ~LOAM_VIEW_TAKES_DRAGS;
}

static gboolean
may_contain (const LoamView *parent, LoamViewKind child)
{
  if (child == LOAM_VIEW_ROUTE)
    return parent->kind == LOAM_VIEW_MAP;
  if (loam_view_kinds[child].traits & LOAM_IS_MEMBER)
    return loam_view_kinds[parent->kind].member == child;
  if (loam_view_holds (parent) == LOAM_HOLDS_FIELDS)
    return (loam_view_kinds[child].traits & LOAM_IS_FIELD) != 0;
  return loam_view_is (parent, LOAM_IS_CONTAINER);
}

static gboolean
takes_events (Reader *reader, const LoamView *view, StValue node)
{
  return SLOT (reader, node, handler) != ST_NIL || loam_view_holds (view) == LOAM_HOLDS_ROWS
         || loam_view_holds (view) == LOAM_HOLDS_EVENTS
         || view->flags & (LOAM_VIEW_CLICKABLE | LOAM_VIEW_DRAGGABLE | LOAM_VIEW_DROP_TARGET);
}

static LoamView *read_node (Reader *reader, StValue node, LoamViewKind kind, guint depth);

static LoamView *
read_totals (Reader *reader, StValue rows, guint depth)
{
  LoamViewKind kind;

  if (depth == MAX_DEPTH || length_of (rows) < N_TABLE_FACTS
      || !read_kind (reader, st_object_element (rows, 6), &kind) || kind != LOAM_VIEW_ITEM
      || reader->nodes_left-- <= 0)
    return NULL;
  return read_node (reader, st_object_element (rows, 6), kind, depth + 1);
}

static LoamView *
read_node (Reader *reader, StValue node, LoamViewKind kind, guint depth)
{
  LoamView *view = loam_view_new (kind);
  StValue children = SLOT (reader, node, children);
  gboolean is_table;

  reader->widgets_left -= !is_painted (kind);
  read_fields (reader, view, node);
  if (takes_events (reader, view, node)) {
    g_array_append_val (reader->handles, node);
    view->handle = reader->handles->len;
  }

  is_table = kind == LOAM_VIEW_TABLE || view->rows.total > length_of (children);
  reader->n_tables += is_table;
  view->rows.totals = read_totals (reader, SLOT (reader, node, rows), depth);
  for (gsize i = 0; i < length_of (children); i++) {
    StValue child = st_object_element (children, i);
    LoamViewKind child_kind;

    if (depth == MAX_DEPTH || reader->widgets_left <= 0 || reader->nodes_left-- <= 0) {
      reader->cut = TRUE;
      break;
    }
    if (read_kind (reader, child, &child_kind) && may_contain (view, child_kind))
      loam_view_append (view, read_node (reader, child, child_kind, depth + 1));
  }

  reader->n_tables -= is_table;
  normalize (view);
  return view;
}

LoamView *
loam_view_read (StVm *vm, StValue root, gboolean headless, GArray *handles)
{
  Reader reader = {
    .vm = vm,
    .node_class = st_vm_find_kernel_class (vm, "AgentViewNode"),
    .handles = handles,
    .widgets_left = headless ? MAX_NODES : MAX_WIDGETS,
    .nodes_left = MAX_NODES,
    .text_left = MAX_TREE_TEXT,
    .shown_left = headless ? MAX_TREE_TEXT : MAX_SHOWN_TEXT,
    .row_text_left = headless ? MAX_TREE_TEXT : MAX_ROW_TEXT,
    .edited_left = headless ? MAX_TREE_TEXT : MAX_EDITED_TEXT,
    .numbers_left = MAX_NUMBERS,
    .bytes_left = MAX_BYTES,
  };
  LoamViewKind kind;
  LoamView *view;

#define FIND(name) reader.slots.name = st_class_slot_index (reader.node_class, #name);
  SLOTS (FIND)
#undef FIND

  if (!read_kind (&reader, root, &kind))
    return NULL;

  view = read_node (&reader, root, LOAM_VIEW_COLUMN, 0);
  if (reader.cut)
    loam_view_append (
        view, loam_view_new_notice (
                  N_ ("Some of this card is cut off: it is too large or too deeply nested.")));
  return view;
}
