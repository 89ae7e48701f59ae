/* The primitives of AgentCard, AgentCanvas and Clipboard. */
#include "st-changes.h"
#include "st-tokens.h"
#include "world/edits.h"
#include "world/groups-private.h"
#include "world/job-private.h"
#include "world/measuring.h"
#include "world/titles.h"
#include "world/trust-private.h"

#include <math.h>

/* A hundred years, in milliseconds; later times might not fit. */
#define MAX_DELAY_LENGTH 3.2e12

static gboolean
is_card (StVm *vm, StValue value)
{
  return st_is_kind_of (vm, value, st_vm_find_kernel_class (vm, "AgentCard"));
}

static const Card *
find_card (StVm *vm, StValue object)
{
  return canvas_find (loam_world_from_vm (vm)->canvas, object);
}

static gboolean
read_number (StVm *vm, StValue value, double least, double most, double *number)
{
  return st_number_to_double (vm, value, number) && *number >= least && *number <= most;
}

static gboolean
read_coordinate (StVm *vm, StValue value, double *number)
{
  return value != ST_NONE && read_number (vm, value, -CARD_POSITION_MAX, CARD_POSITION_MAX, number);
}

static StValue
number_new (StVm *vm, double number)
{
  return number == floor (number) ? st_int ((int64_t) number) : st_float_new (vm, number);
}

static GArray *
current_selection (LoamWorld *world)
{
  return job_get_selection (loam_world_current_job (world));
}

/* ---- AgentCard ---- */

static StValue
card_id (StVm *vm, const StValue *args)
{
  const Card *card = find_card (vm, args[0]);

  return card ? st_int (card->id) : ST_NIL;
}

static StValue
card_default_title (StVm *vm, const StValue *args)
{
  g_autofree char *title = world_class_title (st_class_of (vm, args[0]));

  return st_string_new (vm, title, -1);
}

static StValue
card_get_frame (StVm *vm, const StValue *args)
{
  const Card *card = find_card (vm, args[0]);

  st_reads_note_fleeting (vm);
  if (card && card->is_group)
    groups_follow_cards (loam_world_from_vm (vm)->canvas);

  LoamRect frame = card_frame (card ? card : &(Card){ 0 });
  StValue numbers[] = { number_new (vm, frame.x), number_new (vm, frame.y),
                        number_new (vm, frame.width), number_new (vm, frame.height) };

  if (card && card->placing == PLACING_FLOATING && args[1] == ST_TRUE)
    canvas_edit (loam_world_from_vm (vm)->canvas, card->id)->placing = PLACING_OBSERVED;
  return st_array_new (vm, numbers, G_N_ELEMENTS (numbers));
}

static StValue
card_move (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);
  double x;
  double y;

  if (!is_card (vm, args[0]) || !read_coordinate (vm, args[1], &x)
      || !read_coordinate (vm, args[2], &y))
    return ST_NONE;

  Card *card = world_edit_card_for (world, args[0]);

  if (card->is_group)
    groups_carry_cards (world, card, x, y);
  card->x = x;
  card->y = y;
  card->has_position = TRUE;
  if (card->placing != PLACING_DONE)
    card->placing = PLACING_FIXED;
  world_note_frame (world, card);
  return args[0];
}

static StValue
card_resize (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);
  gboolean fits = args[1] == ST_NIL;
  double width = 0;
  double height = 0;

  if (!is_card (vm, args[0]))
    return ST_NONE;
  if (!fits
      && (!read_number (vm, args[1], 1, CARD_SIZE_MAX, &width)
          || !read_number (vm, args[2], 1, CARD_SIZE_MAX, &height)))
    return ST_NONE;

  Card *card = world_edit_card_for (world, args[0]);

  card->width = width;
  card->height = height;
  if (fits && card->on_canvas && card->placing == PLACING_DONE)
    card->placing = PLACING_FIXED;
  world_note_frame (world, card);
  return args[0];
}

/* A new card goes beside the selection, unless the user has scrolled away from that. */
static gint64
find_selected_neighbour (LoamWorld *world)
{
  GArray *selection = current_selection (world);
  const Card *first = selection->len > 0
                          ? canvas_lookup (world->canvas, g_array_index (selection, gint64, 0))
                          : NULL;
  LoamRect frame = first ? card_frame (first) : (LoamRect){ 0 };

  return first && (!measuring_has_window (world) || loam_rect_intersects (&frame, &world->viewport))
             ? first->id
             : 0;
}

static StValue
card_summon (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);

  if (!is_card (vm, args[0]))
    return ST_NONE;
  if (loam_world_find_card (world, args[0]) != 0)
    return args[0];

  Card *card = world_edit_card_for (world, args[0]);
  Anchor anchor = { .card = find_selected_neighbour (world) };

  world_summon (world, card, card->has_position ? NULL : &anchor);
  return args[0];
}

static StValue
card_summon_near (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);
  Anchor anchor = { 0 };

  if (!is_card (vm, args[0]))
    return ST_NONE;
  if (st_is_kind_of (vm, args[1], st_vm_find_kernel_class (vm, "Point"))) {
    anchor.has_point = TRUE;
    if (!read_coordinate (vm, st_object_slot_named (vm, args[1], "x"), &anchor.x)
        || !read_coordinate (vm, st_object_slot_named (vm, args[1], "y"), &anchor.y))
      return ST_NONE;
  } else if (is_card (vm, args[1])) {
    anchor.card = loam_world_find_card (world, args[1]);
  } else if (args[1] != ST_NIL) {
    return ST_NONE;
  }
  world_summon (world, world_edit_card_for (world, args[0]), &anchor);
  return args[0];
}

static StValue
card_delete (StVm *vm, const StValue *args)
{
  const Card *card = find_card (vm, args[0]);

  if (card)
    loam_world_dismiss (loam_world_from_vm (vm), card->id);
  return args[0];
}

static StValue
card_loads (StVm *vm, const StValue *args)
{
  const Card *card = find_card (vm, args[0]);

  st_reads_note_fleeting (vm);
  return card && card->loads ? st_root_get (card->loads) : ST_NIL;
}

static StValue
card_set_loads (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);

  if (!is_card (vm, args[0]))
    return ST_NONE;
  canvas_set_loads (world->canvas, world_edit_card_for (world, args[0]), args[1]);
  return args[0];
}

static gboolean
is_unary_selector (const char *selector)
{
  return selector && st_char_starts_name (g_utf8_get_char (selector)) && !strchr (selector, ':');
}

static StValue
card_set_timer (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);
  g_autofree char *selector = st_string_dup (args[2]);
  double delay;

  if (!is_card (vm, args[0]) || !is_unary_selector (selector)
      || !read_number (vm, args[1], -INFINITY, INFINITY, &delay))
    return ST_NONE;

  gint64 now = st_clock_now ();

  canvas_set_timer (
      world->canvas, world_edit_card_for (world, args[0]),
      (CardTimer){ selector, now + (gint64) (CLAMP (delay, 0, MAX_DELAY_LENGTH) * 1000), now });
  return args[0];
}

static StValue
card_cancel_timer (StVm *vm, const StValue *args)
{
  Canvas *canvas = loam_world_from_vm (vm)->canvas;
  const Card *card = canvas_find (canvas, args[0]);
  g_autofree char *selector = st_string_dup (args[1]);

  if (!selector)
    return ST_NONE;
  if (card_find_timer (card, selector))
    canvas_cancel_timer (canvas, canvas_edit (canvas, card->id), selector);
  return args[0];
}

/* The text may be an NLS, whose plainer words are for the window. */
static char *
dup_notice_text (LoamWorld *world, StValue text)
{
  if (!st_is_kind_of (world->vm, text, st_vm_find_kernel_class (world->vm, "NLS")))
    return st_string_dup (text);

  char *plain = measuring_has_window (world)
                    ? st_string_dup (st_object_slot_named (world->vm, text, "translation"))
                    : NULL;

  return plain ? plain : st_string_dup (st_object_slot_named (world->vm, text, "english"));
}

static StValue
card_notice (StVm *vm, const StValue *args)
{
  static const char *const kinds[] = {
    [LOAM_NOTICE_TOAST] = "toast",
    [LOAM_NOTICE_NOTIFY] = "notify",
    [LOAM_NOTICE_REVEAL] = "reveal",
  };
  LoamWorld *world = loam_world_from_vm (vm);
  g_autofree char *kind = st_string_dup (args[1]);
  g_autofree char *text = dup_notice_text (world, args[2]);

  for (gsize i = 0; text && i < G_N_ELEMENTS (kinds); i++)
    if (g_strcmp0 (kind, kinds[i]) == 0) {
      if (i == LOAM_NOTICE_REVEAL && world->notices->len < MAX_NOTICES)
        loam_world_uncover_card (world, loam_world_find_card (world, args[0]));
      if (world->notices->len < MAX_NOTICES)
        world_add_notice (world, (LoamNoticeKind) i, loam_world_find_card (world, args[0]), text);
      return args[0];
    }
  return ST_NONE;
}

/* ---- AgentCanvas ---- */

static StValue
canvas_cards_of (StVm *vm, const StValue *args)
{
  const StClass *klass = st_class_from_value (vm, args[1]);

  if (!klass)
    return ST_NONE;

  g_autoptr (GArray) ids = canvas_list (loam_world_from_vm (vm)->canvas, klass);

  trust_hide_cards (loam_world_from_vm (vm), ids);
  return loam_world_new_card_array (loam_world_from_vm (vm), ids);
}

static StValue
canvas_card_at (StVm *vm, const StValue *args)
{
  return st_is_int (args[1])
             ? loam_world_get_object (loam_world_from_vm (vm), st_int_value (args[1]))
             : ST_NONE;
}

static StValue
canvas_id_of (StVm *vm, const StValue *args)
{
  gint64 id = loam_world_find_card (loam_world_from_vm (vm), args[1]);

  return id != 0 ? st_int (id) : ST_NIL;
}

static StValue
canvas_name_of (StVm *vm, const StValue *args)
{
  const Card *card = find_card (vm, args[1]);

  return card && card->name ? st_string_new (vm, card->name, -1) : ST_NONE;
}

static StValue
canvas_rename (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);
  gint64 id = loam_world_find_card (world, args[1]);
  g_autofree char *name = st_string_dup (args[2]);

  if (id == 0 || !name)
    return ST_NONE;
  loam_world_set_card_name (world, id, name);
  return args[0];
}

static StValue
canvas_selection (StVm *vm, const StValue *args)
{
  st_reads_note_fleeting (vm);
  return loam_world_new_card_array (loam_world_from_vm (vm),
                                    current_selection (loam_world_from_vm (vm)));
}

/* ---- Clipboard ---- */

static gboolean
clipboard_check (StVm *vm, const StValue *args)
{
  g_autofree char *text = st_string_dup (args[1]);

  return text != NULL;
}

static StValue
clipboard_write (StVm *vm, const StValue *args)
{
  LoamWorld *world = loam_world_from_vm (vm);
  const LoamJobOptions *options = loam_job_get_options (loam_world_current_job (world));
  g_autofree char *text = st_string_dup (args[1]);

  if (options->kind != LOAM_JOB_HANDLER || !options->action)
    return st_vm_raise (vm, "Error",
                        "The clipboard can be written only when the user works a control. "
                        "Offer a Copy button.");
  if (world->notices->len < MAX_NOTICES)
    world_add_notice (world, LOAM_NOTICE_CLIPBOARD, 0, text);
  return args[0];
}

/* ---- AgentTimerMessage ---- */

static StValue
job_take_timer_limit (StVm *vm, const StValue *args)
{
  loam_world_current_job (loam_world_from_vm (vm))->has_timer_limit = TRUE;
  return args[0];
}

const StPrimitive world_card_primitives[] = {
  { "card.id", 0, card_id },
  { "card.defaultTitle", 0, card_default_title },
  { "card.frame", 1, card_get_frame },
  { "card.move", 2, card_move },
  { "card.resize", 2, card_resize },
  { "card.summon", 0, card_summon },
  { "card.summonNear", 1, card_summon_near },
  { "card.delete", 0, card_delete },
  { "card.loads", 0, card_loads },
  { "card.setLoads", 1, card_set_loads },
  { "card.setTimer", 2, card_set_timer },
  { "card.cancelTimer", 1, card_cancel_timer },
  { "card.notice", 2, card_notice },
  { "canvas.cardsOf", 1, canvas_cards_of },
  { "canvas.cardAt", 2, canvas_card_at },
  { "canvas.idOf", 1, canvas_id_of },
  { "canvas.nameOf", 1, canvas_name_of },
  { "canvas.rename", 2, canvas_rename },
  { "canvas.selection", 0, canvas_selection },
  { "clipboard.write", 1, clipboard_write, .reaches_outside = TRUE, .check = clipboard_check },
  { "job.takeTimerLimit", 0, job_take_timer_limit },
  { NULL },
};
