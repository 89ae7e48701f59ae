/* The primitives of AgentSound. Only the window plays anything. */
#include "loam-sound.h"
#include "view/node-values.h"
#include "view/views-private.h"

#define N_COLUMNS 5

typedef struct {
  GVariantBuilder parts;
  double seconds;
  gsize n_bytes;
} Score;

static void
score_clear (Score *score)
{
  g_variant_builder_clear (&score->parts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Score, score_clear)

static GVariant *
new_file (Score *score, StValue bytes)
{
  if (st_kind_of (bytes) != ST_KIND_BYTES)
    return NULL;
  score->n_bytes += st_object_n_elements (bytes);
  return g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, st_bytes_data (bytes),
                                    st_object_n_elements (bytes), 1);
}

static gboolean
add_part (StVm *vm, Score *score, StValue row)
{
  g_autofree char *name = NULL;
  double hertz, seconds;

  if (length_of (row) != N_COLUMNS || !st_number_to_double (vm, st_object_element (row, 0), &hertz)
      || !st_number_to_double (vm, st_object_element (row, 1), &seconds)
      || !(name = st_string_dup (st_object_element (row, 3))))
    return FALSE;

  score->seconds += seconds;
  g_variant_builder_add (&score->parts, "(ddbsm@ay)", hertz, seconds,
                         st_object_element (row, 2) == st_bool (TRUE), name,
                         new_file (score, st_object_element (row, 4)));
  return TRUE;
}

StValue
views_make_score (StVm *vm, const StValue *args)
{
  g_auto (Score) score = { G_VARIANT_BUILDER_INIT (LOAM_SCORE_TYPE) };
  g_autoptr (GVariant) value = NULL;

  for (gsize i = 0; i < length_of (args[1]); i++) {
    if (!add_part (vm, &score, st_object_element (args[1], i)))
      return ST_NONE;
    if (score.n_bytes > (gsize) LOAM_SOUND_MAX_MEGABYTES << 20)
      return st_vm_raise (vm, "AgentViewError", "The files of a sound may have at most %d MB",
                          LOAM_SOUND_MAX_MEGABYTES);
  }
  /* The thousandth of a second allows for the rounding of many short parts. */
  if (score.seconds > LOAM_SOUND_MAX_MINUTES * 60 + 0.001)
    return st_vm_raise (vm, "AgentViewError",
                        "A sound lasts at most %d minutes. For a longer one, repeat a short one "
                        "with ui loop:",
                        LOAM_SOUND_MAX_MINUTES);
  value = g_variant_ref_sink (g_variant_builder_end (&score.parts));
  return st_bytes_new (vm, g_variant_get_size (value) > 0 ? g_variant_get_data (value) : "",
                       g_variant_get_size (value));
}

/* This is not marked as reaching outside, because the sound waits for the commit. So a trial goes
 * on to try the rest of the handler, and its rollback drops the sound. */
StValue
views_play_score (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);
  const LoamJobOptions *options = loam_job_get_options (loam_world_current_job (world));
  g_autoptr (GBytes) score = NULL;

  if (st_kind_of (args[1]) != ST_KIND_BYTES)
    return ST_NONE;
  if (options->kind == LOAM_JOB_RENDER)
    return st_vm_raise (vm, "AgentViewError",
                        "renderOn: cannot play a sound, because it runs after every change. Send "
                        "play in a handler or a timer, or use ui loop:");
  score = g_bytes_new (st_bytes_data (args[1]), st_object_n_elements (args[1]));
  if (!(loam_world_get_flags (world) & LOAM_WORLD_SAFE))
    loam_world_add_sound (world, options->card, score);
  return args[0];
}
