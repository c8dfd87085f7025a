use super::*;

fn picture(draw: impl Fn(&mut Turtle)) -> Canvas {
    let mut turtle = Turtle::new();
    draw(&mut turtle);
    turtle.canvas().clone()
}

fn ends(canvas: &Canvas) -> Vec<(i32, i32)> {
    canvas
        .strokes()
        .iter()
        .map(|stroke| stroke.to.tenths())
        .collect()
}

#[test]
fn heading_starts_upwards_and_grows_clockwise() {
    let canvas = picture(|turtle| {
        turtle.fd(10);
        turtle.rt(90);
        turtle.fd(20);
        turtle.lt(495);
        turtle.back(14);
    });
    // The last heading is 315, and 14 steps at 45 degrees are 9.9 along each axis.
    assert_eq!(ends(&canvas), [(0, 100), (200, 100), (299, 1)]);
}

#[test]
fn any_other_heading_works_too() {
    let canvas = picture(|turtle| {
        turtle.rt(30);
        turtle.fd(10);
    });
    assert_eq!(ends(&canvas), [(50, 87)]);
}

#[test]
fn setxy_draws_only_with_the_pen_down() {
    let canvas = picture(|turtle| {
        turtle.penup();
        turtle.setxy(5, 5);
        turtle.pendown();
        turtle.setxy(-2.5, 7);
    });
    assert_eq!(ends(&canvas), [(-25, 70)]);
}

#[test]
fn black_removes_the_stroke_under_it_whichever_way_it_is_walked() {
    let canvas = picture(|turtle| {
        turtle.fd(10);
        turtle.fd(10);
        turtle.setpencolor(Color::Black);
        turtle.back(10);
    });
    assert_eq!(ends(&canvas), [(0, 100)]);
}

#[test]
fn a_label_replaces_the_one_at_its_place() {
    let canvas = picture(|turtle| {
        turtle.label(10);
        turtle.label("twenty");
    });
    let texts: Vec<_> = canvas.labels().iter().map(|label| &label.text).collect();
    assert_eq!(texts, ["twenty"]);
}

#[test]
fn clearscreen_wipes_and_goes_home() {
    let canvas = picture(|turtle| {
        turtle.rt(30);
        turtle.fd(50);
        turtle.label("gone");
        turtle.clearscreen();
        turtle.fd(1);
    });
    assert_eq!(ends(&canvas), [(0, 10)]);
    assert!(canvas.labels().is_empty());
}

#[test]
fn colours_have_logos_numbers() {
    for number in 0..16 {
        assert_eq!(Color::from_number(number).map(Color::number), Some(number));
    }
    assert_eq!(Color::from_number(4), Some(Color::Red));
    assert_eq!(Color::from_number(16), None);
}

#[test]
fn a_capped_log_stops_a_flood_at_its_line_and_counts_afresh_after_a_drain() {
    let log = Log::detailed().capped(3);
    let mut turtle = Turtle::reporting_to(log.clone());
    for _ in 0..3 {
        (0..3).for_each(|_| turtle.rt(1));
        log.drain_into(&mut Vec::new());
    }
    let line = line!() + 5;
    let flood = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        let _guard = log.call("forever");
        turtle.fd(1);
        loop {
            turtle.rt(1);
        }
    }));
    let events::Flood(at) = *flood.unwrap_err().downcast().unwrap();
    assert_eq!((at.file, at.line), (file!(), line));
}
