#include "view/view-host.h"

#include "base/compat.h"
#include "base/styles.h"
#include "base/util.h"
#include "loam-card-size.h"
#include "view/drafts.h"
#include "view/marker.h"
#include "view/part.h"
#include "view/pdf-view.h"
#include "view/records.h"
#include "view/scroller.h"

#include <string.h>

/* How long a control waits, after its handler has ended, for the tree that follows from it. */
#define SETTLE_MILLISECONDS 200

typedef struct {
  LoamViewHost *host;
  const LoamView *node; /* In the host's tree. */
  guint interval;
  guint source;
  LoamViewEvent *last;
} Tick;

typedef struct {
  GtkWidget *widget;
  gboolean handled; /* Its event had already been handled at the last check. */
} Unsettled;

struct _LoamViewHost {
  GtkWidget parent_instance;
  LoamView *tree;
  GtkWidget *content; /* The root's widget. */
  GPtrArray *ticks;
  GArray *unsettled;
  guint settle_source;
  gboolean patching;
  LoamSetting setting; /* Of the root. */
  gboolean is_leading; /* For an opened one. See loam_part_is_leading(). */
  gboolean paused;
};

G_DEFINE_FINAL_TYPE (LoamViewHost, loam_view_host, GTK_TYPE_WIDGET)

static guint event_signal;

/* ---- Events ---- */

static LoamViewHost *
host_of (LoamPart *part)
{
  return LOAM_VIEW_HOST (gtk_widget_get_ancestor (part->widget, LOAM_TYPE_VIEW_HOST));
}

LoamView *
loam_part_get_root (LoamPart *part)
{
  LoamViewHost *self = host_of (part);

  return self && !self->patching && !loam_scroller_is_moving_focus () ? self->tree : NULL;
}

static LoamViewHost *
get_opened (LoamViewHost *self)
{
  return self ? LOAM_VIEW_HOST (loam_card_drafts_get_opened (GTK_WIDGET (self))) : NULL;
}

gboolean
loam_part_is_leading (LoamPart *part)
{
  LoamViewHost *self = host_of (part), *opened = get_opened (self);

  return !opened || opened->is_leading == (opened == self);
}

void
loam_part_take_lead (LoamPart *part)
{
  LoamViewHost *self = host_of (part), *opened = get_opened (self);

  if (opened)
    opened->is_leading = opened == self;
}

/* A handler may ignore a change, or fail, and then no tree comes to correct the control. */
static gboolean
settle (Unsettled *unsettled)
{
  LoamPart *part = loam_part_of (unsettled->widget);
  g_autoptr (LoamViewEvent) event = NULL;

  if (loam_view_event_is_pending (part->pending))
    return FALSE;
  if (!unsettled->handled) {
    unsettled->handled = TRUE;
    return FALSE;
  }

  event = g_steal_pointer (&part->pending);
  if (part->klass->settle)
    part->klass->settle (part, event);
  else
    loam_part_sync (part);
  return TRUE;
}

static gboolean
on_settle (gpointer data)
{
  LoamViewHost *self = data;

  for (guint i = self->unsettled->len; i > 0; i--)
    if (settle (&g_array_index (self->unsettled, Unsettled, i - 1)))
      g_array_remove_index_fast (self->unsettled, i - 1);

  if (self->unsettled->len > 0)
    return G_SOURCE_CONTINUE;
  self->settle_source = 0;
  return G_SOURCE_REMOVE;
}

static void
clear_unsettled (gpointer data)
{
  g_object_unref (((Unsettled *) data)->widget);
}

static void
send_event (LoamViewHost *self, LoamPart *sender, LoamViewEvent *event)
{
  for (guint i = 0; i < self->unsettled->len; i++) {
    Unsettled *unsettled = &g_array_index (self->unsettled, Unsettled, i);
    LoamPart *part = loam_part_of (unsettled->widget);

    part->overtaken = part != sender;
    if (part == sender)
      unsettled->handled = FALSE;
  }
  g_signal_emit (self, event_signal, 0, event);
}

void
loam_part_send (LoamPart *part, LoamViewEvent *event)
{
  LoamViewHost *self = host_of (part);

  if (event->input == LOAM_INPUT_ROWS || event->input == LOAM_INPUT_FILTER) {
    g_signal_emit (self, event_signal, 0, event);
    return;
  }

  if (event->input == LOAM_INPUT_ACTIVATE && (part->klass->sync || part->klass->settle)) {
    if (!part->pending) {
      Unsettled unsettled = { g_object_ref (part->widget) };

      g_array_append_val (self->unsettled, unsettled);
    }
    g_clear_pointer (&part->pending, loam_view_event_unref);
    part->pending = loam_view_event_ref (event);
    event->shows_refusal = part->klass->shows_refusal;
    if (!self->settle_source)
      self->settle_source = g_timeout_add (SETTLE_MILLISECONDS, on_settle, self);
  }
  send_event (self, part, event);
}

/* ---- Ticks ---- */

static gboolean
on_tick (gpointer data)
{
  Tick *tick = data;
  LoamViewHost *opened = get_opened (tick->host);
  g_autoptr (LoamViewEvent) event = NULL;

  if ((opened && opened != tick->host) || (tick->last && loam_view_event_is_pending (tick->last)))
    return G_SOURCE_CONTINUE;

  event = loam_view_event_new (tick->host->tree, tick->node, LOAM_INPUT_ACTIVATE, NULL);
  g_clear_pointer (&tick->last, loam_view_event_unref);
  tick->last = loam_view_event_ref (event);
  g_signal_emit (tick->host, event_signal, 0, event);
  return G_SOURCE_CONTINUE;
}

static void
tick_free (gpointer data)
{
  Tick *tick = data;

  g_source_remove (tick->source);
  g_clear_pointer (&tick->last, loam_view_event_unref);
  g_free (tick);
}

/* A tick with the same interval as before keeps its timer, and so its rhythm. */
static Tick *
take_tick (LoamViewHost *self, GPtrArray *old, guint interval)
{
  Tick *tick;

  for (guint i = 0; i < old->len; i++)
    if (((Tick *) old->pdata[i])->interval == interval)
      return g_ptr_array_steal_index (old, i);

  tick = g_new0 (Tick, 1);
  tick->host = self;
  tick->interval = interval;
  /* Below drawing and input, so that no card can starve the window. */
  tick->source = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, interval, on_tick, tick, NULL);
  return tick;
}

static void
update_ticks (LoamViewHost *self)
{
  g_autoptr (GPtrArray) old = self->ticks;
  gboolean running = self->tree && !self->paused && gtk_widget_get_mapped (GTK_WIDGET (self));

  self->ticks = g_ptr_array_new_with_free_func (tick_free);
  for (guint i = 0; running && i < self->tree->n_children; i++) {
    const LoamView *node = self->tree->children[i];

    if (node->kind == LOAM_VIEW_TICK && !(node->flags & LOAM_VIEW_DISABLED)) {
      Tick *tick = take_tick (self, old, (guint) node->value);

      tick->node = node;
      g_ptr_array_add (self->ticks, tick);
    }
  }
}

void
loam_view_host_set_paused (LoamViewHost *self, gboolean paused)
{
  self->paused = paused;
  update_ticks (self);
}

/* ---- Keys ---- */

static const char *
strip_modifiers (const char *name, GdkModifierType *modifiers)
{
  static const struct {
    const char *prefix;
    GdkModifierType mask;
  } prefixes[] = { { "ctrl+", GDK_CONTROL_MASK },
                   { "control+", GDK_CONTROL_MASK },
                   { "alt+", GDK_ALT_MASK },
                   { "shift+", GDK_SHIFT_MASK } };

  for (guint i = 0; i < G_N_ELEMENTS (prefixes); i++) {
    gsize length = strlen (prefixes[i].prefix);

    if (g_ascii_strncasecmp (name, prefixes[i].prefix, length) == 0 && name[length]) {
      *modifiers |= prefixes[i].mask;
      return strip_modifiers (name + length, modifiers);
    }
  }
  return name;
}

static gboolean
names_key (const char *name, guint keyval)
{
  static const struct {
    const char *name;
    guint keyval;
  } aliases[] = {
    { "Enter", GDK_KEY_Return },       { "Enter", GDK_KEY_KP_Enter },
    { "Esc", GDK_KEY_Escape },         { "PageUp", GDK_KEY_Page_Up },
    { "PageDown", GDK_KEY_Page_Down }, { "ArrowUp", GDK_KEY_Up },
    { "ArrowDown", GDK_KEY_Down },     { "ArrowLeft", GDK_KEY_Left },
    { "ArrowRight", GDK_KEY_Right },
  };
  const char *official = gdk_keyval_name (keyval);

  if (g_utf8_strlen (name, -1) == 1)
    return g_unichar_tolower (g_utf8_get_char (name))
           == g_unichar_tolower (gdk_keyval_to_unicode (keyval));

  for (guint i = 0; i < G_N_ELEMENTS (aliases); i++)
    if (aliases[i].keyval == keyval && g_ascii_strcasecmp (name, aliases[i].name) == 0)
      return TRUE;
  return official && g_ascii_strcasecmp (name, official) == 0;
}

static gboolean
is_key (const LoamView *node, guint keyval, GdkModifierType state)
{
  GdkModifierType wanted = 0, compared = GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK;
  const char *name;

  if (node->kind != LOAM_VIEW_KEY || !node->label || node->flags & LOAM_VIEW_DISABLED)
    return FALSE;

  /* Some characters cannot be typed without Shift. */
  name = strip_modifiers (node->label, &wanted);
  if (wanted || g_utf8_strlen (name, -1) > 1)
    compared |= GDK_SHIFT_MASK;
  return (state & compared) == wanted && names_key (name, keyval);
}

gboolean
loam_view_host_handle_key (LoamViewHost *self, guint keyval, GdkModifierType state)
{
  GtkWidget *first = self->content ? gtk_widget_get_first_child (self->content) : NULL;

  if (LOAM_IS_PDF_VIEW (first))
    return loam_pdf_view_handle_key (LOAM_PDF_VIEW (first), keyval, state);
  for (guint i = 0; self->tree && i < self->tree->n_children; i++) {
    if (is_key (self->tree->children[i], keyval, state)) {
      g_autoptr (LoamViewEvent) event =
          loam_view_event_new (self->tree, self->tree->children[i], LOAM_INPUT_ACTIVATE, NULL);

      send_event (self, NULL, event);
      return TRUE;
    }
  }
  return FALSE;
}

/* The card's key handlers take precedence over its buttons, but not over controls that use keys
 * themselves. */
static gboolean
on_key_pressed (LoamViewHost *self, guint keyval, guint keycode, GdkModifierType state,
                GtkEventController *controller)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  gboolean is_first = gtk_event_controller_get_propagation_phase (controller) == GTK_PHASE_CAPTURE;

  if (focus && gtk_widget_get_native (focus) != gtk_widget_get_native (GTK_WIDGET (self)))
    return FALSE;
  if (is_first
      && (GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus) || GTK_IS_RANGE (focus)
          || (focus && gtk_widget_get_ancestor (focus, LOAM_TYPE_RECORDS))))
    return FALSE;
  return loam_view_host_handle_key (self, keyval, state);
}

/* ---- The tree ---- */

void
loam_view_host_set_tree (LoamViewHost *self, LoamView *root)
{
  g_autoptr (LoamView) old = self->tree;

  self->tree = root ? loam_view_ref (root) : NULL;
  self->patching = TRUE;
  if (old && root && old->kind == root->kind) {
    loam_part_patch (loam_part_of (self->content), root, self->setting);
  } else {
    loam_widget_remove_children (GTK_WIDGET (self));
    self->content = root ? loam_part_build (root, self->setting) : NULL;
    if (root)
      gtk_widget_set_parent (loam_scroller_new (self->content, LOAM_FIT_TALLEST),
                             GTK_WIDGET (self));
  }
  self->patching = FALSE;
  if (root)
    loam_card_drafts_follow (GTK_WIDGET (self));
  update_ticks (self);
}

void
loam_view_host_open (LoamViewHost *self)
{
  self->setting = LOAM_ROOMY;
  loam_card_drafts_open (GTK_WIDGET (self));
}

LoamView *
loam_view_host_get_tree (LoamViewHost *self)
{
  return self->tree;
}

gboolean
loam_view_host_start_editing (LoamViewHost *self)
{
  if (!self->content)
    return FALSE;

  LOAM_FOR_EACH_CHILD (child, self->content) {
    LoamPart *part = loam_part_of (child);

    if (part && part->node->kind == LOAM_VIEW_EDITABLE && gtk_widget_is_sensitive (child)) {
      loam_editable_start (part);
      return TRUE;
    }
  }
  return FALSE;
}

/* ---- The widget ---- */

void
loam_view_load_style (GdkDisplay *display)
{
  g_autoptr (GtkCssProvider) provider = NULL;

  if (g_object_get_data (G_OBJECT (display), "loam-view-style"))
    return;

  provider = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (provider, "/loam/view/view.css");
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_object_set_data (G_OBJECT (display), "loam-view-style", provider);
  loam_styles_add_variant ("high-contrast", "/loam/view/view-hc.css",
                           GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

static void
loam_view_host_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (loam_view_host_parent_class)->map (widget);
  update_ticks (LOAM_VIEW_HOST (widget));
}

static void
loam_view_host_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (loam_view_host_parent_class)->unmap (widget);
  update_ticks (LOAM_VIEW_HOST (widget));
}

static void
loam_view_host_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GTK_WIDGET_CLASS (loam_view_host_parent_class)->snapshot (widget, snapshot);
  loam_marker_snapshot (LOAM_VIEW_HOST (widget), snapshot);
}

static void
loam_view_host_dispose (GObject *object)
{
  LoamViewHost *self = LOAM_VIEW_HOST (object);

  loam_view_host_set_tree (self, NULL);
  g_clear_handle_id (&self->settle_source, g_source_remove);
  g_array_set_size (self->unsettled, 0);
  G_OBJECT_CLASS (loam_view_host_parent_class)->dispose (object);
}

static void
loam_view_host_finalize (GObject *object)
{
  g_ptr_array_unref (LOAM_VIEW_HOST (object)->ticks);
  g_array_unref (LOAM_VIEW_HOST (object)->unsettled);
  G_OBJECT_CLASS (loam_view_host_parent_class)->finalize (object);
}

static void
loam_view_host_class_init (LoamViewHostClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = loam_view_host_dispose;
  G_OBJECT_CLASS (klass)->finalize = loam_view_host_finalize;
  widget_class->snapshot = loam_view_host_snapshot;
  widget_class->map = loam_view_host_map;
  widget_class->unmap = loam_view_host_unmap;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "loamview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  event_signal = g_signal_new ("event", LOAM_TYPE_VIEW_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, LOAM_TYPE_VIEW_EVENT | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void
loam_view_host_init (LoamViewHost *self)
{
  self->ticks = g_ptr_array_new_with_free_func (tick_free);
  self->unsettled = loam_array_new (sizeof (Unsettled), clear_unsettled);
  loam_widget_add_controller (self, gtk_event_controller_key_new (), GTK_PHASE_CAPTURE,
                              "key-pressed", G_CALLBACK (on_key_pressed));
  loam_widget_add_controller (self, gtk_event_controller_key_new (), GTK_PHASE_BUBBLE,
                              "key-pressed", G_CALLBACK (on_key_pressed));
  loam_widget_set_css_class (GTK_WIDGET (self), "rounder", loam_compat_has_rounder_controls ());
  loam_view_load_style (gtk_widget_get_display (GTK_WIDGET (self)));
}
