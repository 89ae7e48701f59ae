#include "files/files.h"

#include "files/cache.h"
#include "view/file-value.h"

#include <glib/gi18n.h>

static StValue
date_order_of (StVm *vm, const LoamTableOptions *options)
{
  if (options->date_order == LOAM_DATE_ORDER_UNKNOWN)
    return ST_NIL;
  return st_symbol_new (vm, options->date_order == LOAM_DAY_FIRST ? "dayFirst" : "monthFirst", -1);
}

static StValue
decimal_mark_of (const LoamTableOptions *options)
{
  return options->decimal_mark != 0 ? st_char (options->decimal_mark) : ST_NIL;
}

static LoamTableOptions
proven_by (const LoamReading *reading)
{
  if (!reading->tables || reading->tables->len == 0)
    return (LoamTableOptions){ 0 };
  return ((LoamTable *) reading->tables->pdata[0])->proven;
}

static StValue
new_file (StVm *vm, const LoamReading *reading, GError **error)
{
  StValue file = loam_file_object_new (vm, reading);

  if (file == ST_NONE) {
    g_set_error_literal (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                         _ ("this world has no room left for it. Delete another large file."));
    loam_reading_prefix_error (error, reading->name);
    return ST_NONE;
  }
  st_object_set_slot_named (vm, file, "dateOrder", date_order_of (vm, &reading->options));
  st_object_set_slot_named (vm, file, "decimalMark", decimal_mark_of (&reading->options));
  if (reading->tables)
    loam_file_cache_set_tables (loam_file_cache_from_vm (vm), file, reading->tables);
  return file;
}

/* Answers the result, or ST_NONE. */
static StValue
run (LoamWorld *world, LoamAction *action, StValue receiver, const char *selector,
     const StValue *args, guint n_args, GError **error)
{
  LoamJobOptions options = { .kind = LOAM_JOB_BACKGROUND, .action = action };
  g_autoptr (LoamJob) job = loam_job_new_send (world, &options, receiver, selector, args, n_args);

  if (loam_job_run (job))
    return loam_job_get_result (job);
  g_set_error_literal (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                       loam_job_get_failure (job)->cause.message);
  return ST_NONE;
}

static LoamAction *
new_adding (const char *actor, GPtrArray *readings)
{
  guint count = readings->len;
  g_autofree char *summary =
      count == 1 ? g_strdup_printf (_ ("Added ‘%s’"), ((LoamReading *) readings->pdata[0])->name)
                 : g_strdup_printf (ngettext ("Added %u file", "Added %u files", count), count);

  return loam_action_new (actor, summary);
}

GArray *
loam_files_add (LoamWorld *world, const char *actor, GPtrArray *readings, const LoamRect *place,
                GError **error)
{
  StVm *vm = loam_world_get_vm (world);
  g_autoptr (LoamAction) action = new_adding (actor, readings);
  g_autofree StValue *files = g_new (StValue, readings->len);

  for (guint i = 0; i < readings->len; i++)
    if ((files[i] = new_file (vm, readings->pdata[i], error)) == ST_NONE)
      return NULL;

  StValue args[] = { st_array_new (vm, files, readings->len),
                     place ? st_float_new (vm, place->x) : ST_NIL,
                     place ? st_float_new (vm, place->y) : ST_NIL };
  StValue placed = run (world, action, st_class_value (st_vm_find_kernel_class (vm, "AgentFile")),
                        "privateSummon:x:y:", args, G_N_ELEMENTS (args), error);

  if (placed == ST_NONE)
    return NULL;

  GArray *ids = loam_ids_new ();

  for (guint i = 0; i < readings->len; i++) {
    gint64 id = loam_world_find_card (world, st_object_element (placed, i));

    g_array_append_val (ids, id);
  }
  return ids;
}

LoamAction *
loam_files_replace (LoamWorld *world, const char *actor, gint64 card, const LoamReading *reading,
                    GString *warnings, GError **error)
{
  g_autofree char *title = loam_world_card_title (world, card);
  LoamCardInfo info;

  if (!loam_world_require_card (world, card, &info, error))
    return NULL;
  if (info.kind != LOAM_CARD_FILE)
    return loam_fail_null (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED,
                           _ ("“%s” is not a file, so it cannot be replaced by one."), title);

  g_autofree char *summary = g_strdup_printf (_ ("Replaced ‘%s’"), title);
  g_autoptr (LoamAction) action = loam_action_new (actor, summary);
  StVm *vm = loam_world_get_vm (world);
  StValue file = new_file (vm, reading, error);

  if (file == ST_NONE)
    return NULL;

  LoamTableOptions proven = proven_by (reading);
  StValue args[] = { file, date_order_of (vm, &proven), decimal_mark_of (&proven) };
  StValue answer = run (world, action, info.object, "privateReplaceBy:provenOrder:mark:", args,
                        G_N_ELEMENTS (args), error);

  if (answer == ST_NONE)
    return NULL;
  if (st_kind_of (answer) == ST_KIND_STRING)
    st_string_append_to (warnings, answer, 0, st_object_n_elements (answer));
  return g_steal_pointer (&action);
}

char *
loam_files_get_remarks (LoamWorld *world, gint64 card)
{
  LoamCardInfo info;
  char *remarks = loam_world_get_card (world, card, &info)
                      ? loam_world_get_text (world, info.object, "privateRemarks")
                      : NULL;

  return remarks ? remarks : g_strdup ("");
}

/* A name may have come with an import, and so be anything. */
static char *
make_file_name (const char *name)
{
  char *safe = g_strdelimit (g_strdup (name ? name : ""), "/", '-');

  if (safe[strspn (safe, ".")] == '\0')
    loam_take_string (&safe, g_strdup (_ ("Untitled")));
  return safe;
}

LoamStoredFile *
loam_files_get_stored (LoamWorld *world, gint64 card, GError **error)
{
  LoamCardInfo info;

  if (!loam_world_require_card (world, card, &info, error))
    return NULL;

  g_autofree char *name = st_string_dup (loam_world_get_slot (world, card, "name"));
  g_autoptr (GBytes) borrowed = loam_file_peek_bytes (loam_world_get_vm (world), info.object);

  if (info.kind != LOAM_CARD_FILE || !borrowed)
    return loam_fail_null (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_FAILED, "%s",
                           _ ("This card holds no file."));

  LoamStoredFile file = { make_file_name (name), g_bytes_new (g_bytes_get_data (borrowed, NULL),
                                                              g_bytes_get_size (borrowed)) };

  return g_memdup2 (&file, sizeof file);
}

void
loam_stored_file_free (LoamStoredFile *file)
{
  g_free (file->name);
  g_bytes_unref (file->bytes);
  g_free (file);
}

GBytes *
loam_files_get_picture (LoamWorld *world, gint64 card)
{
  StVm *vm = loam_world_get_vm (world);
  LoamCardInfo info;

  if (!loam_world_get_card (world, card, &info) || info.kind != LOAM_CARD_FILE)
    return NULL;

  StValue text = st_object_slot_named (vm, info.object, "text");
  StValue picture = st_object_slot_named (vm, info.object, "picture");

  if (picture == ST_NIL
      && st_object_slot_named (vm, info.object, "format") == st_symbol_new (vm, "image", -1))
    picture = st_object_slot_named (vm, info.object, "bytes");
  if (picture == ST_NONE || st_kind_of (picture) != ST_KIND_BYTES
      || (st_kind_of (text) == ST_KIND_STRING && st_object_n_elements (text) > 0))
    return NULL;
  return g_bytes_new (st_bytes_data (picture), st_object_n_elements (picture));
}
