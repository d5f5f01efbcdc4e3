/* The sections in which entries share an operand or a long sum. */
#ifndef SHARING_H
#define SHARING_H

void shared_operands(void);
void contractions(void);
void long_sums(void);

#endif
