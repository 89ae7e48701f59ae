#include "runtime/gateway.h"

#include "loam-profiles.h"

#define PART "gateway"

/* More than the frames of AgentGateway's own methods, between the primitive and the real caller. */
#define MAX_FRAMES 8

static gboolean
is_gateway_frame (const StFrame *frame)
{
  return frame->is_kernel
         && (g_str_equal (frame->class_name, "AgentGateway")
             || g_str_equal (frame->class_name, "AgentGateway class"));
}

static gboolean
was_sent_from_typed_text (LoamJob *job, StProcess *process)
{
  g_autoptr (GArray) frames = st_process_get_frames (process, MAX_FRAMES);

  for (guint i = 0; i < frames->len; i++)
    if (!is_gateway_frame (&g_array_index (frames, StFrame, i)))
      return loam_job_was_typed (job, &g_array_index (frames, StFrame, i));
  return FALSE;
}

typedef struct {
  StVm *vm;
  StProcess *process;
} Caller;

static void
on_outcome (LoamOutcome *outcome, gpointer data)
{
  g_autofree Caller *caller = data;
  g_autoptr (StProcess) process = caller->process;

  if (outcome->status == LOAM_REQUEST_FAILED) {
    st_process_wake_raising (process, "Error", outcome->error->message);
  } else if (outcome->status == LOAM_REQUEST_CANCELLED) {
    st_process_wake_raising (process, "Error", "The request was cancelled.");
  } else {
    StValue answer = st_string_new (caller->vm, outcome->answer, -1);

    st_process_wake (process, answer != ST_NONE ? answer : ST_NIL);
  }
}

static gboolean
gateway_check (StVm *vm, const StValue *args)
{
  LoamJob *job = loam_world_current_job (loam_world_from_vm (vm));
  g_autofree char *text = st_string_dup (args[1]);

  if (was_sent_from_typed_text (job, st_vm_current_process (vm)))
    return text != NULL;
  st_vm_raise (vm, "Error",
               "AgentGateway works only from code that the user typed, and not from a "
               "method, a handler, a routine or a tool call. Do the work in Smalltalk.");
  return FALSE;
}

static StValue
gateway_ask (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);
  LoamAgent *agent = loam_world_get_part (world, PART);
  LoamJob *job = loam_world_current_job (world);
  g_autofree char *text = st_string_dup (args[1]);

  if (!agent)
    return st_vm_park (vm);

  g_autoptr (LoamRequest) request = loam_request_new (text);
  GArray *selection = loam_job_get_options (job)->selection;
  Caller caller = { vm, st_process_ref (st_vm_current_process (vm)) };

  request->profile = st_string_dup (args[2]);
  if (selection)
    g_array_append_vals (request->selection, selection->data, selection->len);
  loam_agent_ask (agent, request, loam_job_get_cancellable (job), NULL, on_outcome,
                  g_memdup2 (&caller, sizeof caller));
  return st_vm_park (vm);
}

/* ---- Profiles ---- */

static void
set_text_slot (StVm *vm, StValue object, const char *slot, const char *text)
{
  StValue value = text ? st_string_new (vm, text, -1) : ST_NONE;

  if (value != ST_NONE)
    st_object_set_slot_named (vm, object, slot, value);
}

static StValue
profile_value (StVm *vm, const LoamProfile *profile)
{
  StValue object = st_object_new (vm, st_vm_find_kernel_class (vm, "AgentInferenceProfile"), 0);
  const LoamProviderInfo *provider = loam_provider_find (profile->provider);
  const char *model = provider ? provider->default_model : NULL;

  set_text_slot (vm, object, "name", profile->name);
  set_text_slot (vm, object, "provider", profile->provider);
  set_text_slot (vm, object, "model", profile->model ? profile->model : model);
  return object;
}

static StValue
profile_all (StVm *vm, const StValue *args)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) profiles = loam_profiles_load (NULL, &error);

  if (!profiles)
    return st_vm_raise (vm, "Error", "%s", error->message);

  g_autofree StValue *values = g_new (StValue, profiles->len + 1);

  for (guint i = 0; i < profiles->len; i++)
    values[i] = profile_value (vm, profiles->pdata[i]);
  return st_array_new (vm, values, profiles->len);
}

static StValue
profile_current (StVm *vm, const StValue *args)
{
  g_autoptr (GError) error = NULL;
  guint current;
  g_autoptr (GPtrArray) profiles = loam_profiles_load (&current, &error);

  if (!profiles)
    return st_vm_raise (vm, "Error", "%s", error->message);
  return profile_value (vm, profiles->pdata[current]);
}

void
loam_gateway_install (LoamWorld *world, LoamAgent *agent)
{
  static const StPrimitive primitives[] = {
    { "gateway.ask", 2, gateway_ask, .reaches_outside = TRUE, .check = gateway_check },
    { "profile.all", 0, profile_all },
    { "profile.current", 0, profile_current },
    { NULL },
  };

  st_vm_add_primitives (loam_world_get_vm (world), primitives);
  loam_world_set_part (world, PART, agent);
}

void
loam_gateway_close (LoamWorld *world)
{
  loam_world_set_part (world, PART, NULL);
}
