// The call's operators and types are declared by now. From here on, the kernels' names stand for prefixed ones, so that
// those that a user is likely to choose too do not clash.

#define Constants invar_constants
#define Element invar_element
#define transform invar_transform
#define combine invar_combine
#define test invar_test
#define less invar_less
#define X invar_X
#define Y invar_Y
#define Acc invar_Acc
#define Key invar_Key
#define Value invar_Value
#define Item invar_Item
#define One invar_One
#define Both invar_Both
#define Rows invar_Rows
#define Words invar_Words
#define Place invar_Place
#define Lists invar_Lists
#define join invar_join
#define finish invar_finish
#define gather invar_gather
#define pick invar_pick
#define precedes invar_precedes
#define Outcome invar_Outcome
#define Runs invar_Runs
