#include "explain/record.h"

uint32_t eight_lesson_steps(const Lesson *lesson)
{
    return lesson->key_steps[KEY_STEP_END];
}

/* The waiting node with the least priority is taken first. For A* that is the least f, then the
 * least h, then the newest. */
static uint64_t priority(const Lesson *lesson, uint32_t node, Counts counts)
{
    if (lesson->kind != LESSON_ASTAR)
        return node;
    uint64_t h = lesson->nodes[node].h;
    uint64_t f = h + link_at(lesson, node, counts).depth;
    return f << 48 | h << 32 | (UINT32_MAX - node);
}

Frontier eight_frontier_at(const Lesson *lesson, int tree, Counts counts, int most)
{
    Frontier frontier = {.size = 0};
    for (uint32_t node = START_NODE; node <= counts.stored; node++) {
        const LessonNode *own = &lesson->nodes[node];
        bool is_taken = own->step != 0 && own->step <= counts.taken;
        if (own->tree != tree || is_taken)
            continue;
        /* An insertion sort, in which a node that falls past the last place is dropped. */
        uint64_t own_priority = priority(lesson, node, counts);
        int place = frontier.count;
        for (; place > 0 && priority(lesson, frontier.nodes[place - 1], counts) > own_priority;
             place--)
            frontier.nodes[place] = frontier.nodes[place - 1];
        frontier.nodes[place] = node;
        frontier.count += frontier.count < most;
        frontier.size++;
    }
    return frontier;
}

void eight_add_branch(const Lesson *lesson, NodeSet *set, uint32_t node)
{
    if (node == NO_NODE || set_has_node(set, node))
        return;
    set->bits[node / 8] |= (uint8_t)(1 << node % 8);
    eight_add_branch(lesson, set, lesson->nodes[node].link.parent);
    eight_add_branch(lesson, set, lesson->nodes[node].first_link.parent);
}
