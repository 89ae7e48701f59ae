#include "store/shape.h"

#include <glib/gi18n.h>
#include <inttypes.h>

static const char *const kind_names[] = {
  [ST_KIND_CLASS] = "class",
  [ST_KIND_OBJECT] = "object",
  [ST_KIND_STRING] = "string",
  [ST_KIND_BYTES] = "bytes",
  [ST_KIND_ARRAY] = "array",
  [ST_KIND_LIST] = "list",
  [ST_KIND_SET] = "set",
  [ST_KIND_MAP] = "map",
  [ST_KIND_BLOCK] = "block",
  [ST_KIND_CELL] = "cell",
  [ST_KIND_TRANSIENT] = "transient",
};

const char *
loam_kind_name (StKind kind)
{
  return kind_names[kind];
}

gboolean
loam_kind_parse (const char *name, StKind *kind)
{
  for (guint i = 0; i < G_N_ELEMENTS (kind_names); i++) {
    if (kind_names[i] && g_str_equal (kind_names[i], name)) {
      *kind = i;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
loam_kind_has_slots (StKind kind)
{
  return kind != ST_KIND_CLASS && kind != ST_KIND_STRING && kind != ST_KIND_BYTES
         && kind != ST_KIND_BLOCK && kind != ST_KIND_TRANSIENT;
}

char **
loam_split_names (const char *text)
{
  return g_strsplit (text ? text : "", " ", -1);
}

static char *
key_for (const char *class_name, const char *base, StKind kind, const char *slots)
{
  return g_strjoin ("\n", class_name, base, loam_kind_name (kind), slots, NULL);
}

static LoamShape *
add_shape (LoamFile *file, gint64 id, const char *class_name, const char *base, StKind kind,
           const char *slots)
{
  g_auto (GStrv) names = loam_split_names (slots);
  LoamShape *shape = g_new0 (LoamShape, 1);
  shape->id = id;
  shape->key = key_for (class_name, base, kind, slots);
  shape->class_name = g_intern_string (class_name);
  shape->base = g_intern_string (base);
  shape->kind = kind;
  shape->n_slots = g_strv_length (names);
  shape->slots = g_new0 (const char *, shape->n_slots + 1);
  shape->in_class = g_new0 (gboolean, shape->n_slots);
  for (guint i = 0; i < shape->n_slots; i++)
    shape->slots[i] = g_intern_string (names[i]);
  g_hash_table_insert (file->shapes, GSIZE_TO_POINTER (id), shape);
  g_hash_table_replace (file->shapes_by_key, shape->key, shape);
  return shape;
}

void
loam_shape_free (LoamShape *shape)
{
  g_free (shape->in_class);
  g_free (shape->slots);
  g_free (shape->key);
  g_free (shape);
}

void
loam_shape_forget (LoamFile *file, LoamShape *shape)
{
  g_hash_table_remove (file->shapes_by_key, shape->key);
  g_hash_table_remove (file->shapes, GSIZE_TO_POINTER (shape->id));
}

void
loam_shapes_read (LoamFile *file)
{
  sqlite3_stmt *rows = loam_db_query (file->db, "SELECT id, class, base, kind, slots FROM shapes");
  while (loam_db_next (file->db, rows)) {
    gint64 id = sqlite3_column_int64 (rows, 0);
    const char *slots = loam_db_text (rows, 4);
    StKind kind;
    if (id > 0 && id < G_MAXINT32 && !loam_id_set_has (file->shapes, id)
        && loam_kind_parse (loam_db_text (rows, 3), &kind)
        && (loam_kind_has_slots (kind) || *slots == '\0'))
      add_shape (file, id, loam_db_text (rows, 1), loam_db_text (rows, 2), kind, slots);
    else
      loam_db_damaged (file->db, _ ("shape %" PRId64 " is malformed"), id);
  }
}

LoamShape *
loam_shape_get (LoamFile *file, gint64 id)
{
  LoamShape *shape = g_hash_table_lookup (file->shapes, GSIZE_TO_POINTER (id));
  if (!shape)
    loam_db_damaged (file->db, _ ("shape %" PRId64 " is missing"), id);
  return shape;
}

LoamShape *
loam_shape_ensure (LoamFile *file, const char *class_name, const char *base, StKind kind,
                   const char *const *slots)
{
  g_autofree char *joined = slots ? g_strjoinv (" ", (char **) slots) : g_strdup ("");
  g_autofree char *key = key_for (class_name, base, kind, joined);
  LoamShape *shape = g_hash_table_lookup (file->shapes_by_key, key);
  if (shape)
    return shape;

  /* Taken from memory, so that the answer is sound also after the transaction has failed. */
  g_autoptr (GPtrArray) all = loam_shapes_list (file);
  gint64 id = all->len > 0 ? ((LoamShape *) all->pdata[0])->id + 1 : 1;
  loam_db_run (file->db, "INSERT INTO shapes VALUES (?, ?, ?, ?, ?)", DB_INT (id),
               DB_TEXT (class_name), DB_TEXT (base), DB_TEXT (loam_kind_name (kind)),
               DB_TEXT (joined));
  shape = add_shape (file, id, class_name, base, kind, joined);
  g_ptr_array_add (file->new_shapes, shape);
  return shape;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return (int) ((*(LoamShape *const *) b)->id - (*(LoamShape *const *) a)->id);
}

GPtrArray *
loam_shapes_list (LoamFile *file)
{
  GPtrArray *shapes = g_ptr_array_sized_new (g_hash_table_size (file->shapes));
  GHashTableIter iter;
  gpointer shape;
  g_hash_table_iter_init (&iter, file->shapes);
  while (g_hash_table_iter_next (&iter, NULL, &shape))
    g_ptr_array_add (shapes, shape);
  g_ptr_array_sort (shapes, compare_newest_first);
  return shapes;
}

int
loam_shape_slot_index (const LoamShape *shape, const char *name)
{
  for (guint i = 0; i < shape->n_slots; i++)
    if (g_str_equal (shape->slots[i], name))
      return i;
  return -1;
}

gboolean
loam_shape_has_dropped (const LoamShape *shape, guint index)
{
  return shape->klass && !st_class_is_kernel (shape->klass) && !st_class_is_removed (shape->klass)
         && st_class_slot_index (shape->klass, shape->slots[index]) < 0;
}

gboolean
loam_shape_is_kernel (const LoamShape *shape)
{
  return shape->class_name == shape->base;
}

gboolean
loam_shape_has_contents (const LoamShape *shape)
{
  return shape->kind >= ST_KIND_STRING && shape->kind <= ST_KIND_BLOCK;
}
