use crate::group::{MAX_DIGITS, signed_digits};
use millerloop_field::words;

/// One step of a Miller loop. Each gives one line.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Step {
    Double,
    /// Adds ±endomorphism^`power`(Q).
    Add {
        power: u8,
        negative: bool,
    },
}

const MAX_STEPS: usize = 256;

/// The steps of a family's Miller loop, laid out at compile time.
#[derive(Clone, Copy)]
pub struct Schedule {
    steps: [Step; MAX_STEPS],
    length: usize,
    /// The loop starts from endomorphism^`start`(Q).
    pub start: usize,
    /// The highest power of the endomorphism in any step.
    pub max_power: usize,
    /// Whether the result must be inverted, as for a negative loop length.
    pub inverted: bool,
}

impl Schedule {
    /// The loop to Σ ±length·endomorphism^power(Q), for the terms (length, power, negative).
    /// The last term is the longest, and positive.
    pub const fn new(terms: &[(&[u64], u8, bool)]) -> Self {
        let (longest, start, _) = terms[terms.len() - 1];
        let mut schedule = Self {
            steps: [Step::Double; MAX_STEPS],
            length: 0,
            start: start as usize,
            max_power: start as usize,
            inverted: false,
        };
        let mut digits = [cheapest_digits(longest); 2];
        digits[0] = cheapest_digits(terms[0].0);

        let mut position = digits[1].len() - 1;
        while digits[1][position] == 0 {
            position -= 1;
        }
        while position > 0 {
            position -= 1;
            schedule = schedule.then(Step::Double);
            let mut i = 0;
            while i < terms.len() {
                let (_, power, negative) = terms[i];
                if digits[i][position] != 0 {
                    schedule = schedule.then(Step::Add { power, negative: negative != (digits[i][position] < 0) });
                }
                i += 1;
            }
        }
        schedule
    }

    pub const fn then(mut self, step: Step) -> Self {
        if let Step::Add { power, .. } = step
            && power as usize > self.max_power
        {
            self.max_power = power as usize;
        }
        self.steps[self.length] = step;
        self.length += 1;
        self
    }

    pub const fn without_last_step(mut self) -> Self {
        self.length -= 1;
        self
    }

    pub const fn inverted_if(mut self, inverted: bool) -> Self {
        self.inverted = inverted;
        self
    }

    pub const fn steps(&self) -> &[Step] {
        self.steps.split_at(self.length).0
    }
}

/// The non-adjacent form, but with a leading 1, 0, −1 written as 1, 1: one doubling fewer.
const fn cheapest_digits(value: &[u64]) -> [i8; MAX_DIGITS] {
    let mut digits = signed_digits(value, 2);
    let top = words::bit_length(value);
    if digits[top] == 1 && digits[top - 2] == -1 {
        (digits[top], digits[top - 1], digits[top - 2]) = (0, 1, 1);
    }
    digits
}
