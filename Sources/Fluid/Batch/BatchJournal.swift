/// Which values of a batch are changed while its driver has lent it out. Outside a driver it stays closed, and costs nothing.
@usableFromInline
package struct BatchJournal: Sendable {
    @usableFromInline package private(set) var isOpen = false
    /// The driver's time, so that a move at a later one can be taken as a delay. Infinite while closed.
    @usableFromInline private(set) var present = Double.infinity
    /// The values that were moved, jumped or stopped since it was opened, with repeats.
    @usableFromInline package internal(set) var changed: [Int] = []

    @usableFromInline init() {}

    package mutating func open(at time: Seconds) {
        (isOpen, present) = (true, time)
        changed.removeAll(keepingCapacity: true)
    }

    package mutating func close() { (isOpen, present) = (false, .infinity) }

    @inlinable mutating func note(_ index: Int) { if isOpen { changed.append(index) } }
    @usableFromInline mutating func note(_ indices: Range<Int>) { changed.append(contentsOf: indices) }
}
