"Arrays: sums of divisors by sieving, then a Shell sort of those."
Class { #name : 'Bench', #superclass : 'Object' }

Bench class >> run: size [
	| sums gap |
	sums := Array new: size withAll: 0.
	1 to: size do: [ :divisor |
		divisor to: size by: divisor do: [ :i | sums at: i put: (sums at: i) + divisor ] ].
	gap := size // 3.
	[ gap > 0 ] whileTrue: [
		gap + 1 to: size do: [ :i |
			| value j |
			value := sums at: i.
			j := i.
			[ j > gap and: [ (sums at: j - gap) > value ] ] whileTrue: [
				sums at: j put: (sums at: j - gap).
				j := j - gap ].
			sums at: j put: value ].
		gap := gap = 2 ifTrue: [ 1 ] ifFalse: [ gap * 5 // 11 ] ].
	^ sums at: size // 2
]
