#include "routines/tool-cards.h"

#include "code/used-classes.h"
#include "loam-text.h"
#include "st-changes.h"

#define PART "tools"
#define RECORD_CALL "call"

/* In seconds. A call with the same outcome as the last is saved at most this often. */
#define REFRESH 60
#define MAX_ERROR_CHARS 300

typedef struct {
  LoamJob *job;
  const StClass *tool;
  const char *selector; /* Interned. */
} Call;

struct LoamTools {
  LoamWorld *world;
  StVm *vm;
  const StClass *root;
  GArray *calls; /* Of Call: by jobs that have not ended, each once. */
};

/* A tool's card is an instance of it. Of gint64. */
static GArray *
list_cards (LoamTools *tools, const StClass *tool)
{
  GArray *cards = loam_world_list_cards_of (tools->world, tool);

  for (guint i = cards->len; i-- > 0;)
    if (loam_card_class (tools->world, g_array_index (cards, gint64, i)) != tool)
      g_array_remove_index (cards, i);
  return cards;
}

/* ---- Cards ---- */

static void
follow_definition (LoamTools *tools, StClass *tool)
{
  g_autoptr (GArray) cards = list_cards (tools, tool);

  if (st_class_is_removed (tool)) {
    for (guint i = 0; i < cards->len; i++)
      loam_world_dismiss (tools->world, g_array_index (cards, gint64, i));
  } else if (cards->len == 0
             && !loam_store_has_class (loam_world_get_store (tools->world), st_class_name (tool))) {
    loam_world_summon (tools->world, st_object_new (tools->vm, tool, 0));
  }
}

static void
on_saving (LoamAction *action, gpointer data)
{
  LoamTools *tools = data;
  g_autoptr (GArray) changes = st_write_log_get_changes (tools->vm);

  for (guint i = 0; i < changes->len; i++) {
    const StChange *change = &g_array_index (changes, StChange, i);

    if (change->kind == ST_CHANGE_CLASS && st_class_inherits (change->klass, tools->root))
      follow_definition (tools, change->klass);
  }
}

/* ---- Calls ---- */

static void
call_clear (gpointer call)
{
  loam_job_unref (((Call *) call)->job);
}

static void
on_call (StVm *vm, const StMethod *method)
{
  LoamWorld *world = loam_world_from_vm (vm);
  LoamTools *tools = loam_world_get_part (world, PART);
  Call call = { loam_world_current_job (world), st_class_instance_side (st_method_class (method)),
                st_method_selector (method) };

  if (!tools || loam_world_in_trial (world) || loam_job_has_ended (call.job))
    return;
  for (guint i = tools->calls->len; i-- > 0;) {
    const Call *known = &g_array_index (tools->calls, Call, i);

    if (known->job == call.job && known->tool == call.tool
        && g_str_equal (known->selector, call.selector))
      return;
  }
  call.selector = g_intern_string (call.selector);
  loam_job_ref (call.job);
  g_array_append_val (tools->calls, call);
}

/* A job's failure is the call's if it arose inside the call. */
static char *
find_error (const Call *call)
{
  LoamFailure *failure = loam_job_get_failure (call->job);
  const char *side = st_class_name (st_class_class_side (call->tool));

  for (guint i = 0; failure && i < failure->frames->len; i++) {
    const StFrame *frame = &g_array_index (failure->frames, StFrame, i);

    if (g_str_equal (frame->class_name, side) && g_str_equal (frame->selector, call->selector)) {
      g_autofree char *summary = loam_failure_summary (failure);

      return loam_text_start (summary, MAX_ERROR_CHARS);
    }
  }
  return NULL;
}

static char *
call_key (gint64 card, const char *selector)
{
  return g_strdup_printf ("%" G_GINT64_FORMAT "/%s", card, selector);
}

static void
save_call (LoamTools *tools, gint64 card, const char *selector, const char *error)
{
  LoamStore *store = loam_world_get_store (tools->world);
  g_autofree char *key = call_key (card, selector);
  g_autoptr (LoamRecord) last = loam_store_read_record (store, RECORD_CALL, key, NULL);
  g_autoptr (GPtrArray) records = loam_record_array_new ();
  gint64 now = st_clock_now () / G_USEC_PER_SEC;

  if (last && g_strcmp0 (loam_record_get_text (last, "error"), error) == 0
      && loam_record_get_int (last, "time", 0) / REFRESH == now / REFRESH)
    return;
  g_ptr_array_add (records, loam_record_new (RECORD_CALL, key));
  loam_record_set_int (records->pdata[0], "time", now);
  loam_record_set_text (records->pdata[0], "error", error);
  if (loam_store_commit (store, NULL, records, NULL))
    loam_world_invalidate_card (tools->world, card);
}

static void
settle_call (LoamTools *tools, const Call *call)
{
  const LoamFailure *failure = loam_job_get_failure (call->job);
  g_autoptr (GArray) cards = list_cards (tools, call->tool);
  g_autofree char *error = find_error (call);

  if (cards->len > 0 && (!failure || failure->cause.kind != ST_FAILURE_STOPPED))
    save_call (tools, g_array_index (cards, gint64, 0), call->selector, error);
}

static void
on_ended (LoamJob *job, gpointer data)
{
  LoamTools *tools = data;

  /* Saving a call must not save a turn that is still under way. */
  if (!st_write_log_is_empty (tools->vm))
    return;
  for (guint i = tools->calls->len; i-- > 0;) {
    const Call *call = &g_array_index (tools->calls, Call, i);

    if (loam_job_has_ended (call->job)) {
      settle_call (tools, call);
      g_array_remove_index (tools->calls, i);
    }
  }
}

/* The time of an ability's last call and its error or nil; fails if there was none. */
static StValue
tool_last_call (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);
  g_autofree char *selector = st_string_dup (args[1]);

  st_reads_note_fleeting (vm);
  if (!selector)
    return ST_NONE;

  g_autofree char *key = call_key (loam_world_find_card (world, args[0]), selector);
  g_autoptr (LoamRecord) record =
      loam_store_read_record (loam_world_get_store (world), RECORD_CALL, key, NULL);

  if (!record)
    return ST_NONE;

  const char *error = loam_record_get_text (record, "error");
  StValue parts[] = { st_integer_new (vm, loam_record_get_int (record, "time", 0)),
                      error ? st_string_new (vm, error, -1) : ST_NIL };

  return st_array_new (vm, parts, G_N_ELEMENTS (parts));
}

/* ---- Who uses what ---- */

static StValue
classes_value (StVm *vm, GPtrArray *classes)
{
  g_autofree StValue *values = g_new (StValue, classes->len + 1);

  for (guint i = 0; i < classes->len; i++)
    values[i] = st_class_value (classes->pdata[i]);
  return st_array_new (vm, values, classes->len);
}

static StValue
tool_used_by (StVm *vm, const StValue *args)
{
  const StClass *root = st_vm_find_kernel_class (vm, "AgentTool");
  g_autoptr (GPtrArray) classes =
      loam_list_used_classes (vm, st_class_of (vm, args[1]), NULL, NULL);

  for (guint i = classes->len; i-- > 0;)
    if (!st_class_inherits (classes->pdata[i], root))
      g_ptr_array_remove_index (classes, i);
  return classes_value (vm, classes);
}

static StValue
tool_users (StVm *vm, const StValue *args)
{
  g_autoptr (GPtrArray) classes = st_vm_list_classes (vm);

  for (guint i = classes->len; i-- > 0;) {
    g_autoptr (GPtrArray) used = loam_list_used_classes (vm, classes->pdata[i], NULL, NULL);

    if (!g_ptr_array_find (used, st_class_of (vm, args[0]), NULL))
      g_ptr_array_remove_index (classes, i);
  }
  return classes_value (vm, classes);
}

/* ---- Life ---- */

static const LoamWorldObserver observer = { .saving = on_saving, .ended = on_ended };

LoamTools *
loam_tools_new (LoamWorld *world)
{
  static const StPrimitive primitives[] = {
    { "tool.lastCall", 1, tool_last_call },
    { "tool.usedBy", 1, tool_used_by },
    { "tool.users", 0, tool_users },
    { NULL },
  };
  LoamTools *tools = g_new0 (LoamTools, 1);

  tools->world = world;
  tools->vm = loam_world_get_vm (world);
  tools->root = st_vm_find_kernel_class (tools->vm, "AgentTool");
  tools->calls = loam_array_new (sizeof (Call), call_clear);
  st_vm_add_primitives (tools->vm, primitives);
  st_vm_watch_calls (tools->vm, st_class_class_side (tools->root), on_call);
  loam_world_set_part (world, PART, tools);
  loam_world_add_observer (world, &observer, tools);
  return tools;
}

void
loam_tools_free (LoamTools *tools)
{
  loam_world_remove_observer (tools->world, &observer, tools);
  loam_world_set_part (tools->world, PART, NULL);
  g_array_unref (tools->calls);
  g_free (tools);
}
