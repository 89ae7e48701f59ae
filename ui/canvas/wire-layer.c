#include "canvas/wire-layer.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/compat.h"
#include "base/util.h"
#include "canvas/router.h"
#include "canvas/wire-words.h"

/* Of more wires than this, only the shortest are shown. */
#define MAX_WIRES 48

#define MIN_SEEN 24 /* Of a card, for a wire to be attached to it. */
#define SIGNPOST_TITLE_CHARS 22

/* With more cards than this in view, wires no longer try to go around them. */
#define MAX_OBSTACLES 64

typedef struct {
  LoamWire wire;
  GtkWidget *button;
  char *sentence;
  LoamCurve curve;
  gboolean is_drawn;
} ShownWire;

struct _LoamWireLayer {
  GtkWidget parent_instance;
  LoamBoard *board;
  const LoamCamera *camera;
  LoamArrowLayer *arrows;
  GArray *wires;
};

G_DEFINE_FINAL_TYPE (LoamWireLayer, loam_wire_layer, GTK_TYPE_WIDGET)

static void
shown_wire_clear (gpointer data)
{
  ShownWire *shown = data;
  GtkWidget *layer = gtk_widget_get_parent (shown->button);

  if (gtk_widget_is_focus (shown->button) && gtk_widget_get_parent (layer))
    gtk_widget_grab_focus (gtk_widget_get_parent (layer));
  gtk_widget_unparent (shown->button);
  g_free (shown->sentence);
}

/* ---- The two ends ---- */

typedef struct {
  LoamItem *subject, *object;
  LoamRect subject_box, object_box; /* In the view. */
  gboolean sees_subject, sees_object;
} Ends;

static LoamRect
get_view (LoamWireLayer *self)
{
  GtkWidget *canvas = gtk_widget_get_parent (GTK_WIDGET (self));

  return (LoamRect){ 0, 0, gtk_widget_get_width (canvas), gtk_widget_get_height (canvas) };
}

/* Answers whether enough of it is in view to attach a wire to. */
static gboolean
locate (LoamWireLayer *self, const LoamItem *item, LoamRect *box)
{
  LoamRect view = get_view (self), inner = loam_rect_grow (&view, -MIN_SEEN);

  *box = loam_camera_to_view (self->camera, item->folded ? &item->group->rect : &item->rect);
  if (!loam_rect_intersects (box, &inner))
    return FALSE;
  *box = loam_rect_clip (box, &view);
  return TRUE;
}

/* Answers FALSE if the wire no longer matches the board. */
static gboolean
find_ends (LoamWireLayer *self, const LoamWire *wire, Ends *ends)
{
  ends->subject = loam_board_lookup (self->board, wire->subject);
  ends->object = loam_board_lookup (self->board, wire->object);
  if (!ends->subject || !ends->object || (!ends->subject->selected && !ends->object->selected))
    return FALSE;
  ends->sees_subject = locate (self, ends->subject, &ends->subject_box);
  ends->sees_object = locate (self, ends->object, &ends->object_box);
  return TRUE;
}

/* ---- The buttons ---- */

/* A tag names only the cards that are not to be seen at the wire's ends. */
static char *
choose_text (const LoamWire *wire, const Ends *ends)
{
  const char *subject = ends->subject->card->title, *object = ends->object->card->title;
  gboolean names_subject = !ends->sees_subject || ends->subject->folded;
  gboolean names_object = !ends->sees_object || ends->object->folded;

  if (names_subject && names_object)
    return loam_wire_describe (wire->kind, subject, object, SIGNPOST_TITLE_CHARS);
  if (!names_subject && !names_object)
    return g_strdup (loam_wire_get_tag (wire->kind));
  return loam_wire_name_end (wire->kind, names_subject ? subject : object,
                             names_subject == loam_wire_leaves_subject (wire),
                             SIGNPOST_TITLE_CHARS);
}

static void
update_button (ShownWire *shown, const Ends *ends)
{
  LoamWireKind kind = shown->wire.kind;
  const char *subject = ends->subject->card->title, *object = ends->object->card->title;
  gboolean is_signpost = !ends->sees_subject || !ends->sees_object;
  gboolean leads_to_object =
      ends->sees_subject != ends->sees_object ? ends->sees_subject : !ends->object->selected;
  g_autofree char *sentence = loam_wire_describe (kind, subject, object, G_MAXLONG);
  g_autofree char *text = choose_text (&shown->wire, ends);
  GtkLabel *label = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (shown->button)));

  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
  loam_widget_set_css_class (shown->button, "signpost", is_signpost);
  loam_widget_set_action (
      shown->button, "world.reveal",
      g_variant_new_int64 (leads_to_object ? shown->wire.object : shown->wire.subject));
  if (g_strcmp0 (sentence, shown->sentence) != 0) {
    loam_set_string (&shown->sentence, sentence);
    loam_widget_set_tooltip_and_label (shown->button, sentence);
  }
}

void
loam_wire_layer_queue_layout (LoamWireLayer *self)
{
  if (self->wires->len > 0)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
loam_wire_layer_update (LoamWireLayer *self)
{
  for (guint i = 0; i < self->wires->len; i++) {
    ShownWire *shown = &g_array_index (self->wires, ShownWire, i);
    Ends ends;

    if (find_ends (self, &shown->wire, &ends))
      update_button (shown, &ends);
  }
  loam_wire_layer_queue_layout (self);
}

static double
length_of (LoamWireLayer *self, const LoamWire *wire)
{
  LoamItem *subject = loam_board_lookup (self->board, wire->subject);
  LoamItem *object = loam_board_lookup (self->board, wire->object);

  if (!subject || !object)
    return INFINITY;
  return hypot (subject->rect.x - object->rect.x, subject->rect.y - object->rect.y);
}

static int
shortest_first (gconstpointer a, gconstpointer b, gpointer self)
{
  double first = length_of (self, a), second = length_of (self, b);

  return (first > second) - (first < second);
}

void
loam_wire_layer_set_wires (LoamWireLayer *self, GArray *wires)
{
  g_autoptr (GArray) sorted = g_array_copy (wires);

  g_array_sort_with_data (sorted, shortest_first, self);
  g_array_set_size (self->wires, 0);
  for (guint i = 0; i < MIN (sorted->len, MAX_WIRES); i++) {
    ShownWire shown = { g_array_index (sorted, LoamWire, i), gtk_button_new () };

    gtk_button_set_child (
        GTK_BUTTON (shown.button),
        g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_widget_set_focus_on_click (shown.button, FALSE);
    gtk_widget_add_css_class (shown.button, "wire");
    gtk_widget_add_css_class (shown.button, loam_wire_get_css_class (shown.wire.kind));
    gtk_widget_set_parent (shown.button, GTK_WIDGET (self));
    g_array_append_val (self->wires, shown);
  }
  gtk_widget_set_visible (GTK_WIDGET (self), wires->len > 0);
}

/* ---- Laying out ---- */

static void
add_obstacles (LoamWireLayer *self, LoamRouter *router)
{
  GtkWidget *canvas = gtk_widget_get_parent (GTK_WIDGET (self));
  LoamRect seen = { self->camera->x, self->camera->y, router->view.width / self->camera->zoom,
                    router->view.height / self->camera->zoom };
  g_autoptr (GPtrArray) items = loam_board_dup_items_near (self->board, &seen);
  graphene_rect_t bounds;

  for (guint i = 0; i < items->len && router->cards->len <= MAX_OBSTACLES; i++) {
    const LoamItem *item = items->pdata[i];

    if (loam_rect_intersects (&item->rect, &seen) && !item->is_group && !item->folded) {
      LoamRect box = loam_camera_to_view (self->camera, &item->rect);

      g_array_append_val (router->cards, box);
    }
  }
  if (router->cards->len > MAX_OBSTACLES)
    g_array_set_size (router->cards, 0);
  loam_router_reserve_in_use (router, self->board, self->camera);

  /* What comes after the canvas floats over it: the map, questions, Spotlight. */
  for (GtkWidget *over = canvas; (over = gtk_widget_get_next_sibling (over));)
    if (gtk_widget_get_mapped (over) && gtk_widget_get_can_target (over)
        && gtk_widget_compute_bounds (over, canvas, &bounds))
      loam_router_reserve (router, &(LoamRect){ bounds.origin.x, bounds.origin.y, bounds.size.width,
                                                bounds.size.height });
}

/* Answers whether there is room for its button. */
static gboolean
lay_out_wire (LoamWireLayer *self, ShownWire *shown, LoamRect *box, LoamRouter *router)
{
  gboolean is_signpost, leaves_subject = loam_wire_leaves_subject (&shown->wire);
  Ends ends;

  shown->is_drawn = FALSE;
  if (!find_ends (self, &shown->wire, &ends) || (!ends.sees_subject && !ends.sees_object))
    return FALSE;
  is_signpost = !ends.sees_subject || !ends.sees_object;
  if (is_signpost) {
    LoamRect *near = ends.sees_subject ? &ends.subject_box : &ends.object_box;
    LoamRect *far = ends.sees_subject ? &ends.object_box : &ends.subject_box;

    if (!loam_router_place_signpost (router, box, near, far))
      return FALSE;
    *far = *box;
  }
  shown->is_drawn = TRUE;
  shown->curve = loam_router_route (router, leaves_subject ? &ends.subject_box : &ends.object_box,
                                    leaves_subject ? &ends.object_box : &ends.subject_box,
                                    is_signpost ? NULL : box);
  return is_signpost || loam_router_place_tag (router, box, &shown->curve);
}

static void
loam_wire_layer_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LoamWireLayer *self = LOAM_WIRE_LAYER (widget);
  g_auto (LoamRouter) router = loam_router_new (&(LoamRect){ 0, 0, width, height });

  add_obstacles (self, &router);
  loam_arrow_layer_reserve (self->arrows, &router);
  for (guint i = 0; i < self->wires->len; i++) {
    ShownWire *shown = &g_array_index (self->wires, ShownWire, i);
    GtkRequisition size;

    gtk_widget_get_preferred_size (shown->button, NULL, &size);

    LoamRect box = { 0, 0, size.width, size.height };
    gboolean has_room = lay_out_wire (self, shown, &box, &router);

    gtk_widget_set_child_visible (shown->button, has_room);
    if (!has_room)
      continue;
    loam_router_reserve (&router, &box);
    gtk_widget_size_allocate (
        shown->button, &(GtkAllocation){ (int) box.x, (int) box.y, size.width, size.height }, -1);
  }
}

void
loam_wire_layer_allocate (LoamWireLayer *self, int width, int height)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (GTK_WIDGET (self), width, height, -1, NULL);
}

/* ---- The widget ---- */

static void
loam_wire_layer_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LoamWireLayer *self = LOAM_WIRE_LAYER (widget);
  const ShownWire *wires = (const ShownWire *) (gpointer) self->wires->data;
  LoamRect bounds = { 0 };
  cairo_t *cr;

  for (guint i = 0; i < self->wires->len; i++)
    if (wires[i].is_drawn) {
      LoamRect more = loam_curve_get_bounds (&wires[i].curve);

      loam_rect_include (&bounds, &more);
    }
  if (bounds.width == 0)
    return;
  cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (bounds.x, bounds.y, bounds.width, bounds.height));
  for (guint i = self->wires->len; i-- > 0;)
    if (wires[i].is_drawn) {
      GdkRGBA color;

      loam_compat_get_color (wires[i].button, &color);
      loam_curve_draw (&wires[i].curve, cr, &color);
    }
  cairo_destroy (cr);
  GTK_WIDGET_CLASS (loam_wire_layer_parent_class)->snapshot (widget, snapshot);
}

/* The pointer passes through all but the buttons. */
static gboolean
loam_wire_layer_contains (GtkWidget *widget, double x, double y)
{
  return FALSE;
}

static void
loam_wire_layer_dispose (GObject *object)
{
  g_clear_pointer (&LOAM_WIRE_LAYER (object)->wires, g_array_unref);
  G_OBJECT_CLASS (loam_wire_layer_parent_class)->dispose (object);
}

static void
loam_wire_layer_class_init (LoamWireLayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = loam_wire_layer_dispose;
  widget_class->size_allocate = loam_wire_layer_size_allocate;
  widget_class->snapshot = loam_wire_layer_snapshot;
  widget_class->contains = loam_wire_layer_contains;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
loam_wire_layer_init (LoamWireLayer *self)
{
  self->wires = loam_array_new (sizeof (ShownWire), shown_wire_clear);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  loam_widget_set_accessible_label (GTK_WIDGET (self), _ ("Wires"));
}

LoamWireLayer *
loam_wire_layer_new (LoamBoard *board, const LoamCamera *camera, LoamArrowLayer *arrows)
{
  LoamWireLayer *self = g_object_new (LOAM_TYPE_WIRE_LAYER, NULL);

  self->board = board;
  self->camera = camera;
  self->arrows = arrows;
  return self;
}
